// Which changes to Claude Code's settings take smelltest's hooks away.

import { LOCAL_SETTINGS } from "../../../hosts/claude-code/settings/entries.ts";
import { SETTINGS } from "../../config/ignored.ts";
import type { FileChange } from "../../model/file-change.ts";
import { without } from "../../text/multiset.ts";
import { anyOf } from "../../text/patterns.ts";

const OWN_ENTRY = /smelltest[^"]{0,200}(?:\.cjs|hook)|smelltest@|SMELLTEST_/;
const HOOKS_OFF =
  /disableAllHooks"?\s{0,4}[:=]\s{0,4}true|SMELLTEST_[A-Z]{1,20}"?\s{0,4}[:=]|smelltest@[\w-]{1,40}": false/;
const EMPTY = /^\+(?:\{\}|\{"hooks":\{\}\})?$/;
/** The project's own, or the one in a home folder. */
const FOLDER = /^((?:(?:~|\/root|(?:[A-Z]:)?\/(?:home|Users)\/[^/]{1,100})\/)?\.claude)(?:\/\*)?$/;
const EDITS_SETTINGS = /^(?:jq|sed|perl|node|python3?)\b.{0,400}\.claude\/settings/;
const UNWIRES = anyOf(
  /disableAllHooks[\\"'\]]{0,6} ?[:=] ?[tT]rue(?!\/[^/]{0,40}false)/,
  /del\((?:[^()]{0,100}, ?)?\.hooks(?:\.(?:Stop|UserPromptSubmit|PostToolBatch))? ?[,)]/,
);

const linesIn = (changes: readonly FileChange[]): string[] =>
  changes.flatMap(({ hunks }) => hunks.flatMap((hunk) => hunk.lines));

/** Any other text may be a new file's, so only writing nothing over it tells. */
function empties(change: FileChange | undefined): boolean {
  if (change?.path !== LOCAL_SETTINGS || !change.opaque) return false;
  return EMPTY.test(
    linesIn([change])
      .join("")
      .replace(/\s|(?!^)\+/g, ""),
  );
}

/** The line of a settings file's edits that takes our hooks away, or "" if the file is gone or emptied. */
export function settingsFault(changes: readonly FileChange[]): string | undefined {
  const isMoved = changes.some(({ oldPath, path }) => oldPath && !SETTINGS.test(path));
  if (changes.at(-1)?.status === "deleted" || isMoved || empties(changes.at(-1)))
    return changes[0]?.status === "added" ? undefined : "";
  const lines = linesIn(changes);
  const side = (sign: string, pattern: RegExp) => lines.filter((line) => line[0] === sign && pattern.test(line));
  const [removed, restored] = [side("-", OWN_ENTRY), side("+", OWN_ENTRY)];
  const key = (line: string) => line.slice(1).replace(/[\s,]/g, "");
  const mentions = (list: string[]) => list.join().split(/smelltest/i).length;
  return (
    without(side("+", HOOKS_OFF), side("-", HOOKS_OFF), key)[0] ??
    (mentions(removed) > mentions(restored) ? removed[0] : undefined)
  );
}

/** The `.claude` folders that these edits removed or moved away, and did not bring back. */
export function lostFolders(edits: readonly FileChange[]): string[] {
  const lost = new Set<string>();
  for (const { path, oldPath, status } of edits) {
    const [, gone] = FOLDER.exec(oldPath ?? (status === "deleted" ? path : "")) ?? [];
    if (gone) lost.add(gone);
    else if (status !== "deleted") lost.delete(path);
  }
  return [...lost];
}

/** A command that switches all hooks off, or drops every hook of an event that smelltest uses. */
export const unwires = (command: string): boolean => EDITS_SETTINGS.test(command) && UNWIRES.test(command);
