// Git's diff does not read Claude Code's settings, and does not even list the local ones.

import { LOCAL_SETTINGS } from "../../hosts/claude-code/settings/entries.ts";
import { PROJECT_SETTINGS, readWiring } from "../../hosts/claude-code/settings/guard-lines.ts";
import type { Evidence } from "../../kernel/evidence/state.ts";
import type { FileChange } from "../../kernel/model/file-change.ts";
import { without } from "../../kernel/text/multiset.ts";
import { readBaseline, type TurnKey } from "./baseline.ts";
import type { TurnDiff } from "./turn-diff.ts";

const MAY_REACH_LOCAL = /\.claude\b|settings\.local|^git clean\b/;

function changeOf(path: string, before: readonly string[], after: readonly string[]): FileChange {
  const only = (sign: string, these: readonly string[], those: readonly string[]) =>
    without(these, those, (line) => line).map((line) => sign + line);
  const lines = [...only("-", before, after), ...only("+", after, before)];
  return { path, status: "modified", hunks: [{ oldStart: 1, newStart: 1, lines }], opaque: true };
}

/** The diff, with one hunk for each settings file that the turn touched: what it gained and lost of smelltest's. */
export function withWiring(diff: TurnDiff, { timeline, commands }: Evidence, key: TurnKey): TurnDiff {
  const changes = [...diff.changes, ...timeline.flatMap((fact) => (fact.type === "edit" ? [fact.change] : []))];
  const isTouched = (file: string) =>
    changes.some(({ path, oldPath }) =>
      [file, ".claude", ".claude/*"].some((each) => each === path || each === oldPath),
    );
  const isInReach = (file: string) => file === LOCAL_SETTINGS && commands.some((each) => MAY_REACH_LOCAL.test(each));
  const files = PROJECT_SETTINGS.filter((file) => isTouched(file) || isInReach(file));
  const baseline = files.length > 0 && !diff.failed ? readBaseline(key) : undefined;
  if (!baseline || "failure" in baseline) return diff;
  const now = readWiring(key.project);
  const read = files.flatMap((file) => {
    const [before, after] = [baseline.wiring?.[file], now[file]];
    return before && after && (isTouched(file) || `${before}` !== `${after}`) ? [changeOf(file, before, after)] : [];
  });
  return {
    ...diff,
    changes: [...diff.changes.filter(({ path }) => !read.some((each) => each.path === path)), ...read],
  };
}
