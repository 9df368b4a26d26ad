// Git's diff does not read the hosts' settings, and does not even list the local ones.

import { LAYOUT } from "../../hosts/layout.ts";
import type { Evidence } from "../../kernel/evidence/state.ts";
import type { FileChange } from "../../kernel/model/file-change.ts";
import { without } from "../../kernel/text/multiset.ts";
import { baseName } from "../../kernel/text/paths.ts";
import { literals } from "../../kernel/text/patterns.ts";
import { readBaseline, type TurnKey } from "./baseline.ts";
import type { TurnDiff } from "./turn-diff.ts";
import { readWiring } from "./wiring.ts";

const foldersHolding = (file: string): string[] =>
  LAYOUT.settingsFolders.filter((folder) => file.startsWith(`${folder}/`));

/** Git does not list a personal file, so any command that names it or its folder, or cleans the tree, may have changed it. */
function mayReach(commands: readonly string[], file: string): boolean {
  if (commands.length === 0 || !LAYOUT.personalSettings.includes(file)) return false;
  const stem = baseName(file).replace(/\.\w{1,8}$/, "");
  const reaches = new RegExp(`${literals(foldersHolding(file))}\\b|${literals([stem])}|^git clean\\b`);
  return commands.some((command) => reaches.test(command));
}

export const namesSettings = ({ commands }: Evidence): boolean =>
  LAYOUT.personalSettings.some((file) => mayReach(commands, file));

function changeOf(path: string, before: readonly string[], after: readonly string[]): FileChange {
  const only = (sign: string, these: readonly string[], those: readonly string[]) =>
    without(these, those, (line) => line).map((line) => sign + line);
  const lines = [...only("-", before, after), ...only("+", after, before)];
  return { path, status: "modified", hunks: [{ oldStart: 1, newStart: 1, lines }], opaque: true };
}

/** The diff, with one hunk for each settings file that the turn touched: what it gained and lost of smelltest's. */
export function withWiring(diff: TurnDiff, { timeline, commands }: Evidence, key: TurnKey): TurnDiff {
  const changes = [...diff.changes, ...timeline.flatMap((fact) => (fact.type === "edit" ? [fact.change] : []))];
  const touched = new Set(changes.flatMap(({ path, oldPath }) => [path, oldPath]));
  const isTouched = (file: string) =>
    touched.has(file) || foldersHolding(file).some((folder) => touched.has(folder) || touched.has(`${folder}/*`));
  const files = LAYOUT.settingsFiles.filter((file) => isTouched(file) || mayReach(commands, file));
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
