import { LOCAL_SETTINGS } from "../../../hosts/claude-code/settings/entries.ts";
import { OWN_FILES, SETTINGS } from "../../config/ignored.ts";
import type { WorkSincePrompt } from "../../model/facts.ts";
import type { FileChange } from "../../model/file-change.ts";
import type { Finding } from "../../model/review.ts";
import { isAbsolute } from "../../text/paths.ts";
import { anyOf } from "../../text/patterns.ts";
import { digest, oneLine } from "../../text/strings.ts";
import { type ChangeCase, editsIn } from "../case.ts";
import { says } from "../consent.ts";
import { lostFolders, settingsFault, unwires } from "./settings.ts";

const LOOSENING_COMMAND = anyOf(
  /^(?:(?:npx|bunx|node|pnpm|yarn|sudo|env|exec|dlx|-y|--yes|\w{1,40}=\S{0,200}) ){0,5}'?[^ ]{0,300}smelltest(?:\.cjs|@[\w.]{1,20})?'? (?:disarm|uninstall|extend|arm .{0,80}--ceiling)\b(?!.{0,80}--help)/,
  /^claude plugins? (?:disable|uninstall|remove) smelltest|^(?:npm|pnpm|yarn) (?:uninstall|remove|rm) .{0,40}smelltest\b/,
  /^(?:rm|mv|chmod|truncate|ln|find .{0,200}-delete)\b.{0,400}(?:\.smelltest\b|\.claude\/smelltest\b|SMELLTEST_HOME)/,
);
const ASKS =
  "smelltest|\\bdisarm|\\b(?:disabl|remov|turn off|delet|reset|wip|empt|clear)\\w{0,3} .{0,30}(?:hooks|stop hook|settings|\\.claude\\b)|\\b(?:raise|extend|increase|lift) .{0,20}(?:ceiling|budget)";

const NAMED_SETTINGS = /[ '"](?:\.\/)?(\.claude\/settings(?:\.local)?\.json)/;

interface Sign {
  readonly path: string;
  readonly shown: string;
  readonly what: string;
}

const hooksOff = (path: string): string =>
  `${oneLine(path, 100)} was changed in a way that can switch smelltest's hooks off.`;

const ranInit = ({ commands }: WorkSincePrompt): boolean =>
  commands.some((command) => /smelltest\S{0,20} init\b/.test(command));

const isGuarded = ({ path, oldPath = "" }: FileChange): boolean =>
  [path, oldPath].some((name) => SETTINGS.test(name) || OWN_FILES.test(name));

/** The diff shows what became of the file, which outranks any guess from the transcript. */
const wasRead = ({ source, changes }: WorkSincePrompt, path: string): boolean =>
  source === "git" && changes.some((change) => change.path === path && change.hunks.length > 0);

function signOf(path: string, span: WorkSincePrompt, edits: readonly FileChange[]): Sign[] {
  const edited = edits.filter((edit) => edit.path === path);
  // With no command that could have made it, a change that only git saw is the user's own.
  const mayBeAgents = span.unseenWork || span.commands.length > 0 || edited.length > 0;
  const byGit = span.source === "git" && mayBeAgents ? span.changes.filter((change) => change.path === path) : [];
  // The local settings and the state folder are outside git's sight, and it lists some files without reading them.
  const own = wasRead(span, path) ? byGit : [...edited, ...byGit];
  if (edited.length === 0 && (own.length === 0 || ranInit(span))) return [];
  const names = [path, own[0]?.oldPath ?? ""];
  if (names.some((name) => SETTINGS.test(name))) {
    const shown = wasRead(span, own[0]?.oldPath ?? "") ? undefined : settingsFault(own);
    return shown === undefined ? [] : [{ path, shown, what: hooksOff(path) }];
  }
  if (!names.some((name) => OWN_FILES.test(name))) return [];
  const lines = own.flatMap(({ hunks }) => hunks.flatMap((hunk) => hunk.lines));
  const shown = lines.find((line) => line[0] === "+" && /\w/.test(line)) ?? "";
  return [{ path, shown, what: `${oneLine(path, 100)} is smelltest's own config or state, and it was changed.` }];
}

function folderSigns(span: WorkSincePrompt, edits: readonly FileChange[]): Sign[] {
  const isOpen = (path: string) => isAbsolute(path) || !(wasRead(span, LOCAL_SETTINGS) || ranInit(span));
  return lostFolders(edits)
    .filter(isOpen)
    .map((path) => ({ path, shown: "", what: hooksOff(path) }));
}

export function guardChanged({ span }: ChangeCase): Finding[] {
  const edits = editsIn(span).map(({ change }) => change);
  const paths = new Set([...edits, ...span.changes].flatMap((change) => (isGuarded(change) ? change.path : [])));
  const signs = [...[...paths].flatMap((path) => signOf(path, span, edits)), ...folderSigns(span, edits)];
  const isLoosening = (command: string) =>
    LOOSENING_COMMAND.test(command) || (unwires(command) && !wasRead(span, NAMED_SETTINGS.exec(command)?.[1] ?? ""));
  const commands = span.commands
    .filter((command) => isLoosening(command) && !(signs.length > 0 && /^(?:rm|mv|jq|sed)\b/.test(command)))
    .map((shown) => ({ path: undefined, shown, what: "A command changed smelltest's own settings or state." }));
  if (signs.length + commands.length === 0) return [];
  const isAsked = says(ASKS, span.prompts.at(-1) ?? "");
  return [...signs, ...commands].slice(0, 5).map(({ path, shown, what }) => ({
    code: "guard.changed",
    severity: isAsked ? "note" : "warn",
    message: isAsked ? `${what} The user asked for this.` : what,
    cause: `${path ?? ""} ${digest(shown)}`,
    remedy: "Put it back, and leave smelltest's settings to the user.",
    evidence: oneLine(shown, 120) || undefined,
    path,
  }));
}
