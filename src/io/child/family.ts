// The processes that this one started, and theirs. A process group would not do: a child in a group of its own cannot
// read the terminal, and agents put each of their tools in a new one.
import { spawnSync } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { isMarkedWith, isSurelyRunning, listProcesses, type SystemProcess } from "./process-table.ts";

export interface Census {
  readonly members: readonly SystemProcess[];
  readonly others: readonly SystemProcess[];
}

export interface Family {
  /** For each child's environment. It finds a process whose parent ended before either was seen. */
  readonly mark: Readonly<Record<string, string>>;
  /** Takes in a child, until `isAlive` says that it has ended. */
  adopt(pid: number, isAlive: () => boolean): void;
  takeCensus(): Census;
  /** Suspends the known members for a moment. Their timers run on, and fire as soon as they wake. Only on Linux. */
  hold(ms: number): Promise<void>;
  /** Asks every member to end, and soon makes it. `isUrgent` cuts the wait short. */
  end(isUrgent: () => boolean): Promise<void>;
}

const GRACE_MS = 2000;
const KILLED_MS = 2000;
const POLL_MS = 20;

const identify = ({ pid, started }: SystemProcess): string => `${pid} ${started}`;

function send(pids: Iterable<number>, signal: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      // Windows has no request to end.
      if (process.platform === "win32") spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"], { windowsHide: true });
      else process.kill(pid, signal);
    } catch {
      // It has ended, or has become another user's.
    }
  }
}

/** An orphan goes to one of these. */
function listAncestors(table: readonly SystemProcess[]): Set<number> {
  const ancestors = new Set([1, process.pid]);
  for (const pid of ancestors) ancestors.add(table.find((each) => each.pid === pid)?.parent ?? 1);
  return ancestors;
}

/** Windows leaves an orphan its parent's id, which a younger process may have by now. Its times sort as text. */
const isChildOf = (child: SystemProcess, parent: SystemProcess): boolean =>
  child.parent === parent.pid && (process.platform !== "win32" || child.started >= parent.started);

export function foundFamily(): Family {
  const [name, value] = [`SMELLTEST_RUN_${process.pid}`, `${Date.now()}`];
  const before = listProcesses();
  const [elders, ancestors] = [new Set(before.map(identify)), listAncestors(before)];
  const children = new Map<number, () => boolean>();
  let latest: readonly SystemProcess[] = [];

  const listChildren = () => [...children].flatMap(([pid, isAlive]) => (isAlive() ? [pid] : []));
  const isOrphanOfOurs = (each: SystemProcess) =>
    ancestors.has(each.parent) && !elders.has(identify(each)) && isMarkedWith(each.pid, `${name}=${value}`);

  function takeCensus(): Census {
    const [table, known] = [listProcesses(), new Set(latest.map(identify))];
    const members = new Set(
      table.filter((each) => known.has(identify(each)) || children.get(each.pid)?.() || isOrphanOfOurs(each)),
    );
    for (const member of members) for (const each of table) if (isChildOf(each, member)) members.add(each);
    latest = [...members];
    return { members: latest, others: table.filter((each) => !members.has(each)) };
  }

  const listLiving = () => new Set([...takeCensus().members.map(({ pid }) => pid), ...listChildren()]);

  const listKnown = () => latest.filter(isSurelyRunning).map(({ pid }) => pid);

  async function hold(ms: number): Promise<void> {
    const held = listKnown();
    send(held, "SIGSTOP");
    await pause(ms);
    send(held, "SIGCONT");
  }

  async function end(isUrgent: () => boolean): Promise<void> {
    const start = performance.now();
    // A census takes as long as a quick agent needs for another request, so those already known are told first.
    const told = new Set(listKnown());
    send(told, "SIGTERM");
    let living = listLiving();
    send(
      [...living].filter((pid) => !told.has(pid)),
      "SIGTERM",
    );
    while (living.size > 0 && performance.now() - start < GRACE_MS + KILLED_MS) {
      await pause(POLL_MS);
      const isOverdue = performance.now() - start > GRACE_MS || isUrgent();
      living = listLiving();
      if (isOverdue) send(living, "SIGKILL");
    }
  }

  return { mark: { [name]: value }, adopt: (pid, isAlive) => children.set(pid, isAlive), takeCensus, hold, end };
}
