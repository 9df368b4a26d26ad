// What the system says of its processes. Linux has /proc; elsewhere a program is asked.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { realPath } from "../project/find-project.ts";

export interface SystemProcess {
  readonly pid: number;
  readonly parent: number;
  /** Tells it from a later process with the same id. */
  readonly started: string;
  /** Its command line. Only Linux says where an argument with a space in it ends. */
  readArgs(): readonly string[];
}

const HAS_PROC = process.platform === "linux";
const PS_ROW = /^ *(?<pid>\d+) +(?<parent>\d+) +(?<state>\S+) +(?<started>(?:\S+ +){5})(?<args>.*)$/;
const LIST_ON_WINDOWS =
  "Get-CimInstance Win32_Process | % { '{0} {1} R {2:yyyy MM dd HHmmss fff} {3}' -f " +
  "$_.ProcessId, $_.ParentProcessId, $_.CreationDate, ($_.CommandLine -replace '\\s', ' ') }";

/** A process may end at any moment, or be another user's. */
function ifStillThere<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

const readProc = (pid: number, file: string): string =>
  ifStillThere(() => readFileSync(`/proc/${pid}/${file}`, "utf8")) ?? "";

function describe(pid: number): SystemProcess[] {
  const stat = readProc(pid, "stat");
  const [state, parent, ...rest] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  if (!state || state === "Z") return [];
  return [
    { pid, parent: Number(parent), started: rest[17] ?? "", readArgs: () => readProc(pid, "cmdline").split("\0") },
  ];
}

function ask(program: string, ...args: string[]): string[] {
  const options = { encoding: "utf8", timeout: 10_000, maxBuffer: 2 ** 26, windowsHide: true } as const;
  return spawnSync(program, args, { ...options, env: { ...process.env, LC_ALL: "C" } }).stdout?.split(/\r?\n/) ?? [];
}

/** Reads one line of `ps -o pid=,ppid=,stat=,lstart=,args=`. */
export function parseProcessRow(line: string): SystemProcess[] {
  const { pid, parent, state, started = "", args = "" } = PS_ROW.exec(line)?.groups ?? {};
  if (!state || state.startsWith("Z")) return [];
  const readArgs = () => args.match(/"[^"]{0,4096}"|\S+/g)?.map((arg) => arg.replaceAll('"', "")) ?? [];
  return [{ pid: Number(pid), parent: Number(parent), started: started.trim(), readArgs }];
}

/** The live ones. */
export function listProcesses(): SystemProcess[] {
  if (HAS_PROC) return readdirSync("/proc").flatMap((name) => (Number(name) ? describe(Number(name)) : []));
  const lines =
    process.platform === "win32"
      ? ask("powershell.exe", "-NoProfile", "-NonInteractive", "-Command", LIST_ON_WINDOWS)
      : ask("/bin/ps", "-A", "-ww", "-o", "pid=,ppid=,stat=,lstart=,args=");
  return lines.flatMap(parseProcessRow);
}

/** Only Linux can tell at once that the id has not gone to another process. */
export const isSurelyRunning = ({ pid, started }: SystemProcess): boolean =>
  HAS_PROC && describe(pid)[0]?.started === started;

/** Those of these processes that have a file open. Windows does not tell. */
export function findReaders(path: string, pids: readonly number[]): number[] {
  if (pids.length === 0 || process.platform === "win32") return [];
  if (!HAS_PROC) return ask("lsof", "-t", "-a", "-p", pids.join(), "--", path).flatMap((pid) => Number(pid) || []);
  const real = realPath(path);
  const isOpenAs = (link: string) => ifStillThere(() => readlinkSync(link)) === real;
  return pids.filter((pid) =>
    ifStillThere(() => readdirSync(`/proc/${pid}/fd`))?.some((fd) => isOpenAs(`/proc/${pid}/fd/${fd}`)),
  );
}

/** Only Linux tells. */
export const readFolderOf = (pid: number): string | undefined =>
  HAS_PROC ? ifStillThere(() => readlinkSync(`/proc/${pid}/cwd`)) : undefined;

/** Whether a process was started with this `NAME=value`. Only Linux tells. */
export const isMarkedWith = (pid: number, setting: string): boolean =>
  HAS_PROC && readProc(pid, "environ").split("\0").includes(setting);
