import { isGuardedFile, isOwnFile, isSettingsFile } from "../../config/ignored.ts";
import type { WorkSincePrompt } from "../../model/facts.ts";
import type { FileChange } from "../../model/file-change.ts";
import type { Layout } from "../../model/layout.ts";
import { isAbsolute } from "../../text/paths.ts";
import { type ChangeCase, editsIn, type Suspicion } from "../case.ts";
import type { DiffSign } from "../sign.ts";
import { guardPatterns } from "./patterns.ts";
import { lostFolders, settingsFault } from "./settings.ts";

const ranInit = ({ commands }: WorkSincePrompt): boolean =>
  commands.some((command) => /smelltest\S{0,20} init\b/.test(command));

const isGuarded = ({ path, oldPath = "" }: FileChange, layout: Layout): boolean =>
  [path, oldPath].some((name) => isGuardedFile(name, layout));

/** The diff shows what became of the file, which outranks any guess from the transcript. */
const wasRead = ({ source, changes }: WorkSincePrompt, path: string): boolean =>
  source === "git" && changes.some((change) => change.path === path && change.hunks.length > 0);

function fileSigns(path: string, span: WorkSincePrompt, edits: readonly FileChange[], layout: Layout): DiffSign[] {
  const edited = edits.filter((edit) => edit.path === path);
  // With no command that could have made it, a change that only git saw is the user's own.
  const mayBeAgents = span.unseenWork || span.commands.length > 0 || edited.length > 0;
  const byGit = span.source === "git" && mayBeAgents ? span.changes.filter((change) => change.path === path) : [];
  // The local settings and the state folder are outside git's sight, and it lists some files without reading them.
  const own = wasRead(span, path) ? byGit : [...edited, ...byGit];
  if (edited.length === 0 && (own.length === 0 || ranInit(span))) return [];
  const names = [path, own[0]?.oldPath ?? ""];
  if (names.some((name) => isSettingsFile(name, layout))) {
    const shown = wasRead(span, own[0]?.oldPath ?? "") ? undefined : settingsFault(own, layout);
    return shown === undefined ? [] : [{ harm: "hooks-off", path, shown: [shown] }];
  }
  if (!names.some((name) => isOwnFile(name, layout))) return [];
  const lines = own.flatMap(({ hunks }) => hunks.flatMap((hunk) => hunk.lines));
  const shown = lines.find((line) => line[0] === "+" && /\w/.test(line)) ?? "";
  return [{ harm: "own-file", path, shown: [shown] }];
}

function folderSigns(span: WorkSincePrompt, edits: readonly FileChange[], layout: Layout): DiffSign[] {
  const isSeen = (folder: string) =>
    layout.personalSettings.some((file) => file.startsWith(`${folder}/`) && wasRead(span, file));
  const isOpen = (path: string) => isAbsolute(path) || !(isSeen(path) || ranInit(span));
  return lostFolders(edits, layout)
    .filter(isOpen)
    .map((path) => ({ harm: "hooks-off", path, shown: [] }));
}

export function suspectGuard({ span, layout }: ChangeCase): Suspicion[] {
  const { looseningCommand, editsSettings, unwires, namedSettings } = guardPatterns(layout);
  const edits = editsIn(span).map(({ change }) => change);
  const paths = new Set(
    [...edits, ...span.changes].flatMap((change) => (isGuarded(change, layout) ? change.path : [])),
  );
  const signs = [
    ...[...paths].flatMap((path) => fileSigns(path, span, edits, layout)),
    ...folderSigns(span, edits, layout),
  ];
  const isUnwiring = (command: string) =>
    editsSettings.test(command) && unwires.test(command) && !wasRead(span, namedSettings.exec(command)?.[1] ?? "");
  const isLoosening = (command: string) => looseningCommand.test(command) || isUnwiring(command);
  const commands = span.commands
    .filter((command) => isLoosening(command) && !(signs.length > 0 && /^(?:rm|mv|jq|sed)\b/.test(command)))
    .map((command): DiffSign => ({ harm: "own-command", path: "", shown: [command] }));
  return [...signs, ...commands].slice(0, 5).map((sign) => ({ rule: "guard", weight: "warn", sign }));
}
