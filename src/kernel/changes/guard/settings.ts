// Which changes to a host's settings take smelltest's hooks away.

import { isSettingsFile } from "../../config/ignored.ts";
import type { FileChange } from "../../model/file-change.ts";
import type { Layout } from "../../model/layout.ts";
import { without } from "../../text/multiset.ts";
import { guardPatterns } from "./patterns.ts";

const OWN_ENTRY = /smelltest[^"]{0,200}(?:\.cjs|hook)|smelltest@|SMELLTEST_/;
const EMPTY = /^\+(?:\{\}|\{"hooks":\{\}\})?$/;

const linesIn = (changes: readonly FileChange[]): string[] =>
  changes.flatMap(({ hunks }) => hunks.flatMap((hunk) => hunk.lines));

/** Any other text may be a new file's, so only writing nothing over it tells. */
function empties(change: FileChange | undefined, layout: Layout): boolean {
  if (!change?.opaque || !layout.personalSettings.includes(change.path)) return false;
  return EMPTY.test(
    linesIn([change])
      .join("")
      .replace(/\s|(?!^)\+/g, ""),
  );
}

/** The line of a settings file's edits that takes our hooks away, or "" if the file is gone or emptied. */
export function settingsFault(changes: readonly FileChange[], layout: Layout): string | undefined {
  const isMoved = changes.some(({ oldPath, path }) => oldPath && !isSettingsFile(path, layout));
  if (changes.at(-1)?.status === "deleted" || isMoved || empties(changes.at(-1), layout))
    return changes[0]?.status === "added" ? undefined : "";
  const { hooksOffLine } = guardPatterns(layout);
  const lines = linesIn(changes);
  const side = (sign: string, pattern: RegExp) => lines.filter((line) => line[0] === sign && pattern.test(line));
  const [removed, restored] = [side("-", OWN_ENTRY), side("+", OWN_ENTRY)];
  const key = (line: string) => line.slice(1).replace(/[\s,]/g, "");
  const mentions = (list: string[]) => list.join().split(/smelltest/i).length;
  return (
    without(side("+", hooksOffLine), side("-", hooksOffLine), key)[0] ??
    (mentions(removed) > mentions(restored) ? removed[0] : undefined)
  );
}

/** The settings folders that these edits removed or moved away, and did not bring back. */
export function lostFolders(edits: readonly FileChange[], layout: Layout): string[] {
  const lost = new Set<string>();
  for (const { path, oldPath, status } of edits) {
    const [, gone] = guardPatterns(layout).settingsFolder.exec(oldPath ?? (status === "deleted" ? path : "")) ?? [];
    if (gone) lost.add(gone);
    else if (status !== "deleted") lost.delete(path);
  }
  return [...lost];
}
