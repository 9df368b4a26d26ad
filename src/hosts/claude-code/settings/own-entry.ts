// The hook of a personal install. It has to speak for itself when the state folder, and the program with it, is gone.
import { type HookEntry, IDLE_IN_COPILOT } from "./entries.ts";
import { LAUNCHER_NAME, shellQuoted } from "./launcher.ts";

const GONE = JSON.stringify({
  systemMessage:
    "smelltest is off, because its program is gone from its state folder: nothing is checked and no spend ceiling " +
    "holds. Run smelltest init again, or smelltest uninstall to remove its hooks.",
});

/** With the session's id, the name of an empty file in the temp folder which records that the session was told. */
const TOLD = "smelltest-gone-";

/**
 * A command line, and never `sh` with `args`: a client that drops them would run the payload as a script.
 * The launcher is read by the shell that is already running, which costs no process.
 */
export function posixEntry(bundle: string): HookEntry {
  const steps = [
    `set -- ${shellQuoted(bundle)} hook`,
    `launcher="\${1%/*}/${LAUNCHER_NAME}"`,
    // A shell that meets a damaged script exits with 2, which Claude Code reads as a block.
    "trap '[ $? != 2 ] || exit 1' EXIT",
    '[ -r "$1" ] && [ -r "$launcher" ] && . "$launcher"',
    `told="\${TMPDIR:-/tmp}/${TOLD}\${CLAUDE_CODE_SESSION_ID:-$PPID}"`,
    '[ -e "$told" ] && exit 0',
    // Never write through a link that someone else has put in a shared folder.
    "set -C",
    'true 2>/dev/null >"$told"',
    `echo ${shellQuoted(GONE)}`,
  ];
  return { command: steps.join("; "), ...IDLE_IN_COPILOT };
}

const WINDOWS_SCRIPT = [
  "const fs = require('fs'), program = process.argv[1];",
  "if (fs.existsSync(program)) require(program); else {",
  `const told = require('os').tmpdir() + '/${TOLD}' + (process.env.CLAUDE_CODE_SESSION_ID || process.ppid);`,
  `if (!fs.existsSync(told)) fs.writeFile(told, '', { flag: 'wx' }, () => console.log('${GONE}')); }`,
].join(" ");

/** No shell, since it may be either of two there, and PowerShell is slow to start. */
export const windowsEntry = (node: string, bundle: string): HookEntry => ({
  command: node,
  args: ["-e", WINDOWS_SCRIPT, bundle, "hook"],
  ...IDLE_IN_COPILOT,
});
