import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, extname, resolve } from "node:path";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { oneLine } from "../../kernel/text/strings.ts";
import type { Family } from "./family.ts";

export interface Child {
  readonly process: ChildProcess;
  /** Its exit code or the signal that ended it, once it has ended. */
  readExit(): number | string | undefined;
}

const REFUSALS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such program. An alias or a shell function needs a script of its own",
  EACCES: "it is not executable",
};

const CMD_SPECIAL = /[()[\]%!^"`<>&|;, *?]/g;

/** npm installs a program on Windows as a batch file, which only cmd.exe can start. */
function findBatchFile(program: string): string | undefined {
  const folders = /[\\/]/.test(program) ? ["."] : (process.env.PATH ?? "").split(delimiter);
  const endings = /^\.(?:exe|cmd|bat)$/i.test(extname(program)) ? [""] : [".exe", ".cmd", ".bat"];
  const found = folders
    .flatMap((folder) => endings.map((ending) => resolve(folder, program + ending)))
    .find(existsSync);
  return found && !/\.exe$/i.test(found) ? found : undefined;
}

/** One line for cmd.exe. It reads the arguments twice: once to call the batch file, and once inside it. */
export function quoteForBatchFile(file: string, args: readonly string[]): string {
  if (args.some((arg) => /[\r\n]/.test(arg)))
    throw new UsageError(`${file} cannot be given a line break. Send the prompt on stdin.`);
  const shield = (text: string) => text.replace(CMD_SPECIAL, "^$&");
  const doubleSlashes = (arg: string) =>
    arg.replace(/\\+/g, (slashes, at: number) =>
      (arg[at + slashes.length] ?? '"') === '"' ? slashes + slashes : slashes,
    );
  return [shield(file), ...args.map((arg) => shield(shield(`"${doubleSlashes(arg).replaceAll('"', '\\"')}"`)))].join(
    " ",
  );
}

/** Starts a member of the family. Throws a UsageError if the program cannot be started. */
export async function startChild(family: Family, command: readonly string[], options: SpawnOptions): Promise<Child> {
  const [program = "", ...args] = command;
  const settings = { ...options, env: { ...options.env, ...family.mark } };
  const batchFile = process.platform === "win32" && !options.shell ? findBatchFile(program) : undefined;
  const child = batchFile
    ? spawn(quoteForBatchFile(batchFile, args), { ...settings, shell: true })
    : spawn(program, args, settings);
  const readExit = () => child.exitCode ?? child.signalCode ?? undefined;
  await new Promise((started, failed) => {
    child.on("spawn", started).on("error", ({ code = "", message }: NodeJS.ErrnoException) => {
      failed(new UsageError(`Cannot start "${oneLine(program, 80)}": ${REFUSALS[code] ?? message}.`));
    });
  });
  if (child.pid) family.adopt(child.pid, () => readExit() === undefined);
  return { process: child, readExit };
}
