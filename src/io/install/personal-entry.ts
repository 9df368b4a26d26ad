// The hook of a personal install. It has to speak for itself when the state folder, and the program with it, is gone.
import type { HookEntry } from "./hook-entry.ts";
import { RUN_NODE, shellQuoted } from "./run-node.ts";

export interface HookCall {
  /** What follows the program on its command line. */
  readonly words: readonly string[];
  /** The variable in which the client gives a hook its session's id, if it does. */
  readonly sessionVariable?: string;
  /** The client reads any other exit code as a denial, even that of a hook that could not start. */
  readonly mustExitZero?: boolean;
  /** With `mustExitZero`: it reads output that is not JSON as one too. */
  readonly mustPrintJson?: boolean;
  /** The client hands one line to the user's own shell, which may be fish or PowerShell. */
  readonly inUsersShell?: boolean;
  /** What a hook prints to tell the user something, if that is no `systemMessage`. */
  readonly toUser?: (message: string) => object;
}

const GONE =
  "smelltest is off, because its program is gone from its state folder: nothing is checked and no spend ceiling " +
  "holds. Run smelltest init again, or smelltest uninstall to remove its hooks.";

const sayGone = ({ toUser }: HookCall): string => JSON.stringify(toUser?.(GONE) ?? { systemMessage: GONE });

/** The end of a POSIX pipeline that drops whatever a shim or a damaged program prints. */
export const ONLY_JSON = `grep -a '^{".*}$'`;

/** With the session's id, the name of an empty file in the temp folder which records that the session was told. */
const TOLD = "smelltest-gone-";

/**
 * A command line, and never `sh` with `args`: a client that drops them would run the payload as a script.
 * The launcher is read by the shell that is already running, which costs no process.
 */
function posixEntry(program: string, call: HookCall): HookEntry {
  const { words, sessionVariable } = call;
  const session = sessionVariable ? `\${${sessionVariable}:-$PPID}` : "$PPID";
  const apart = call.mustPrintJson ? `. "$launcher" | ${ONLY_JSON}` : '(. "$launcher")';
  const parameters = `${shellQuoted(program)} ${words.join(" ")}`;
  const script = [
    `launcher="\${1%/*}/${RUN_NODE}"`,
    // A shell that meets a damaged script exits with 2 or 127, which clients read as a block.
    call.mustExitZero ? "trap 'exit 0' EXIT" : "trap '[ $? = 0 ] || exit 1' EXIT",
    // The launcher replaces its shell with Node, and the trap would go with it.
    `[ -r "$1" ] && [ -r "$launcher" ] && ${call.mustExitZero ? `{ ${apart}; exit; }` : '. "$launcher"'}`,
    `told="\${TMPDIR:-/tmp}/${TOLD}${session}"`,
    '[ -e "$told" ] && exit 0',
    // Never write through a link that someone else has put in a shared folder.
    "set -C",
    'true 2>/dev/null >"$told"',
    `echo ${shellQuoted(sayGone(call))}`,
  ].join("; ");
  const inAnyShell = `exec /bin/sh -c ${shellQuoted(script)} sh ${parameters}`;
  return { command: call.inUsersShell ? inAnyShell : `set -- ${parameters}; ${script}` };
}

/** No shell, since it may be either of two there, and PowerShell is slow to start. */
function windowsEntry(program: string, call: HookCall): HookEntry {
  const { words, sessionVariable } = call;
  const session = sessionVariable ? `(process.env.${sessionVariable} || process.ppid)` : "process.ppid";
  const script = [
    "const fs = require('fs'), program = process.argv[1];",
    "if (fs.existsSync(program)) require(program); else {",
    `const told = require('os').tmpdir() + '/${TOLD}' + ${session};`,
    `if (!fs.existsSync(told)) fs.writeFile(told, '', { flag: 'wx' }, () => console.log('${sayGone(call)}')); }`,
  ];
  return { command: process.execPath, args: ["-e", script.join(" "), program, ...words] };
}

/** Only a shell can turn a missing Node into exit 0. */
function powershellEntry(program: string, { words }: HookCall): HookEntry {
  const [node, path] = [process.execPath, program].map((word) => `'${word.replace(/['\u2018-\u201b]/g, "$&$&")}'`);
  return { command: `& ${node} ${path} ${words.join(" ")}; exit 0` };
}

export function personalEntry(program: string, call: HookCall, platform = process.platform): HookEntry {
  if (platform !== "win32") return posixEntry(program, call);
  return call.mustExitZero || call.inUsersShell ? powershellEntry(program, call) : windowsEntry(program, call);
}
