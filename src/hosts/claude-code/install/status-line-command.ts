// The command that `init --statusline` writes. It holds the user's own word for word, and needs nothing of ours to run it.
import { RUN_NODE, shellQuoted } from "../../../io/install/run-node.ts";

/** The user's own command stood in this same setting, or is a copy of one that this setting hides. */
export type Origin = "kept" | "copied";

/** The function's first line keeps it valid when the command is only a comment. */
export const openingOf = (origin: Origin): string => `smelltest_${origin}() { :\n`;
export const CLOSING = "\n}; smelltest_input=";

const ALONE = /^(?:\/bin\/sh '.*\/run-node'|node) '.*\/bin\/smelltest\.cjs' statusline # smelltest init$/s;

/** Valid in Git Bash and PowerShell alike on Windows. */
function runProgram(program: string): string {
  if (process.platform === "win32") return `node ${shellQuoted(program.replaceAll("\\", "/"))} statusline`;
  return `/bin/sh ${shellQuoted(program.replace(/[^/]*$/, RUN_NODE))} ${shellQuoted(program)} statusline`;
}

export const commandAlone = (program: string): string => `${runProgram(program)} # smelltest init`;

export const isCommandAlone = (command: string): boolean => ALONE.test(command);

/**
 * What follows the user's command. The two run side by side on the same bytes, so a slow one delays no reading. Theirs
 * shows first, unless it fails, as in the client. Of ours only a status line gets through, whatever a damaged copy prints.
 */
export function endingOf(origin: Origin, program: string): string {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: the shell drops the dot that kept the last line break
  const input = 'printf %s "${smelltest_input%.}"';
  const theirs = `shown=$(${input} | smelltest_${origin}) && [ -n "$shown" ] && printf '%s\\n' "$shown"`;
  return `${CLOSING}$(cat; echo .); ${input} | ${runProgram(program)} 2>/dev/null | { ${theirs}; grep -a '^smelltest | '; }; exit 0`;
}

/** The user's command within ours. `spell` gives our parts as `text` has them, which may be as JSON. */
export function unwrapCommand(text: string, spell = (part: string) => part) {
  const origin = (["kept", "copied"] as const).find((each) => text.startsWith(spell(openingOf(each))));
  const end = text.lastIndexOf(spell(CLOSING));
  return origin && end !== -1 ? { origin, command: text.slice(spell(openingOf(origin)).length, end) } : undefined;
}

/** By `init` or by hand. */
export const runsStatusLine = (command: string): boolean => /smelltest(?:\.cjs|\.cmd)?["']? statusline\b/.test(command);
