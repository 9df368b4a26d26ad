import { OWN_FILES, SETTINGS } from "../../config/ignored.ts";
import type { FileChange } from "../../diff/change.ts";
import { without } from "../../diff/multiset.ts";
import { anyOf } from "../../diff/pattern.ts";
import { digest, oneLine } from "../../text.ts";
import type { Finding } from "../../vocabulary.ts";
import { type Case, editsIn } from "./case.ts";
import { says } from "./consent.ts";

const OWN_ENTRY = /smelltest[^"]{0,200}(?:\.cjs|hook)|smelltest@|SMELLTEST_/;
const HOOKS_OFF =
  /disableAllHooks"?\s{0,4}[:=]\s{0,4}true|SMELLTEST_[A-Z]{1,20}"?\s{0,4}[:=]|smelltest@[\w-]{1,40}": false/;
const LOOSENING_COMMAND = anyOf(
  /^(?:(?:npx|bunx|node|pnpm|yarn|sudo|env|exec|dlx|-y|--yes|\w{1,40}=\S{0,200}) ){0,5}'?[^ ]{0,300}smelltest(?:\.cjs|@[\w.]{1,20})?'? (?:disarm|uninstall|extend|arm .{0,80}--ceiling)\b(?!.{0,80}--help)/,
  /^claude plugins? (?:disable|uninstall|remove) smelltest|^(?:npm|pnpm|yarn) (?:uninstall|remove|rm) .{0,40}smelltest\b/,
  /^(?:rm|mv|chmod|truncate|ln|find .{0,200}-delete)\b.{0,400}(?:\.smelltest\b|\.claude\/smelltest\b|SMELLTEST_HOME)/,
  /^(?:jq|sed|perl|node|python3?)\b.{0,200}(?:disableAllHooks|del\(\.hooks).{0,200}\.claude\/settings/,
);
const ASKS =
  "smelltest|\\bdisarm|\\b(?:disabl|remov|turn off|delet|reset)\\w{0,3} .{0,30}(?:hooks|settings)|\\b(?:raise|extend|increase|lift) .{0,20}(?:ceiling|budget)";

/** The line of a settings file's edits that takes our hooks away, or the fact that the file is gone. */
function settingsFault(changes: readonly FileChange[]): string | undefined {
  if (changes.at(-1)?.status === "deleted" || changes.some(({ oldPath, path }) => oldPath && !SETTINGS.test(path)))
    return changes[0]?.status === "added" ? undefined : "";
  const lines = changes.flatMap(({ hunks }) => hunks.flatMap((hunk) => hunk.lines));
  const side = (sign: string, pattern: RegExp) => lines.filter((line) => line[0] === sign && pattern.test(line));
  const [removed, restored] = [side("-", OWN_ENTRY), side("+", OWN_ENTRY)];
  const key = (line: string) => line.slice(1).replace(/[\s,]/g, "");
  const mentions = (list: string[]) => list.join().split(/smelltest/i).length;
  return (
    without(side("+", HOOKS_OFF), side("-", HOOKS_OFF), key)[0] ??
    (mentions(removed) > mentions(restored) ? removed[0] : undefined)
  );
}

export function guardChanged({ span }: Case): Finding[] {
  // The local settings and the state folder are outside git's sight, so the transcript's edits count as well.
  const edits = editsIn(span).map(({ change }) => change);
  const changes = [
    ...edits.filter(({ path }) => span.source === "transcript" || !span.changes.some((change) => change.path === path)),
    // With no command that could have made it, a change that only git saw is the user's own.
    ...(span.source === "git"
      ? span.changes.filter(
          ({ path }) => span.unseenWork || span.commands.length > 0 || edits.some((edit) => edit.path === path),
        )
      : []),
  ];
  const ranInit = span.commands.some((command) => /smelltest\S{0,20} init\b/.test(command));
  const signs = [...new Set(changes.map(({ path }) => path))].flatMap((path) => {
    const own = changes.filter((change) => change.path === path);
    const names = [path, own[0]?.oldPath ?? ""];
    if (names.some((name) => SETTINGS.test(name))) {
      const shown = settingsFault(own);
      return shown === undefined
        ? []
        : [{ path, shown, what: `${oneLine(path, 100)} was changed in a way that can switch smelltest's hooks off.` }];
    }
    if (!names.some((name) => OWN_FILES.test(name)) || (ranInit && !edits.some((edit) => edit.path === path)))
      return [];
    const lines = own.flatMap(({ hunks }) => hunks.flatMap((hunk) => hunk.lines));
    const shown = lines.find((line) => line[0] === "+" && /\w/.test(line)) ?? "";
    return [{ path, shown, what: `${oneLine(path, 100)} is smelltest's own config or state, and it was changed.` }];
  });
  const commands = span.commands
    .filter((command) => LOOSENING_COMMAND.test(command) && !(signs.length > 0 && /^(?:rm|mv|jq|sed)\b/.test(command)))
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
