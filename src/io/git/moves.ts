import { statSync } from "node:fs";
import { join } from "node:path";
import { readAt } from "../fs/lines.ts";
import { ownGitFolder } from "../project/worktrees.ts";
import { ask, type Repo } from "./run.ts";

/** A stretch of HEAD's travels. It is `own` when commits were made here, and not when they were brought in. */
export interface Move {
  readonly from: string;
  readonly to: string;
  readonly own: boolean;
}

const MAX_ENTRIES = 200;
const MAX_LOG_BYTES = 2 ** 18;
const ENTRY = /^([0-9a-f]{40,64}) HEAD@\{(\d{1,12})\} (.{0,20})/;
const OWN = /^(?:commit(?: \((?:amend|initial)\))?|revert):/;

export interface Start {
  readonly head: string;
  readonly at: number;
  /** The size of HEAD's reflog. */
  readonly logged?: number;
}

const logOf = ({ root }: Repo): string => join(ownGitFolder(root), "logs", "HEAD");

export const reflogSize = (repo: Repo): number | undefined => statSync(logOf(repo), { throwIfNoEntry: false })?.size;

function entriesSince(repo: Repo, logged: number | undefined): number {
  const size = reflogSize(repo);
  if (logged === undefined || size === undefined || size < logged) return -1;
  const bytes = Buffer.alloc(Math.min(size - logged, MAX_LOG_BYTES));
  readAt(logOf(repo), bytes, logged);
  return bytes.toString().split("\n").length - 1;
}

/** How HEAD got from one commit to another since a given time, oldest first. Undefined when the reflog cannot tell. */
export function movesOf(repo: Repo, { head: from, at: since, logged }: Start, to: string): Move[] | undefined {
  if (from === to) return [];
  const format = ["--format=%H %gd %gs", "--date=unix", `--max-count=${MAX_ENTRIES}`];
  const entries = ask(repo, ["log", "--walk-reflogs", ...format, "HEAD", "--"])
    .bytes.toString()
    .split("\n")
    .flatMap((line) => {
      const [, sha, seconds, subject = ""] = ENTRY.exec(line) ?? [];
      return sha ? [{ sha, at: Number(seconds) * 1000, own: OWN.test(subject) }] : [];
    });
  // The reflog's times are in whole seconds, so its length is the better guide, where it is a file.
  const added = entriesSince(repo, logged);
  const earlier =
    entries[added]?.sha === from ? added : entries.findIndex(({ sha, at }) => sha === from && at <= since);
  // A clock that was put back leaves only the commit to go by.
  const start = earlier !== -1 ? earlier : from ? entries.findIndex(({ sha }) => sha === from) : entries.length;
  if (start === -1 || entries[0]?.sha !== to) return undefined;
  const moves: Move[] = [];
  for (const { sha, own } of entries.slice(0, start).reverse()) {
    const last = moves.at(-1);
    if (last?.own === own) moves[moves.length - 1] = { ...last, to: sha };
    else moves.push({ from: last?.to ?? from, to: sha, own });
  }
  return moves.filter((move) => move.from !== move.to);
}
