import { findCaller } from "../hosts/caller.ts";
import { useProjectFolder } from "../io/project/find-project.ts";
import { UsageError } from "../kernel/model/usage-error.ts";
import { closest } from "../kernel/text/suggest.ts";
import { VERSION } from "../kernel/version.ts";
import { commandHelp, overview } from "../report/help.ts";
import { parseArgs } from "./args.ts";
import type { Command, ExitCode } from "./command.ts";
import { paint, print, warn } from "./output.ts";
import { COMMAND_NAMES } from "./table.ts";

type Loader = (name: string) => Promise<Command>;

const HELP = ["--help", "-h"];
const VERSION_WORDS = ["--version", "-v", "-V", "version"];

/** What people type for a command, where no spelling distance would find it. */
const MEANT = new Map(
  Object.entries({
    install: "init",
    setup: "init",
    remove: "uninstall",
    enable: "arm",
    disable: "disarm",
    cost: "spend",
  }),
);

function known(name: string): string {
  if (COMMAND_NAMES.includes(name)) return name;
  const close = name.endsWith(".jsonl")
    ? `check --transcript ${name}`
    : (MEANT.get(name) ?? closest(name, [...COMMAND_NAMES, "help"]));
  throw new UsageError(
    `There is no command "${name}".${close ? ` Did you mean ${close}?` : ""}\nSee: smelltest --help`,
  );
}

async function help(name: string | undefined, loadCommand: Loader): Promise<string[]> {
  if (name) return commandHelp(name, await loadCommand(known(name)), paint);
  const entries = COMMAND_NAMES.map(async (each) => [each, (await loadCommand(each)).summary] as const);
  return overview(await Promise.all(entries), paint);
}

const isMisplaced = (word: string, before: string | undefined, { flags }: Command): boolean =>
  COMMAND_NAMES.includes(word) && !flags[before?.slice(2) ?? ""]?.value;

async function dispatch(words: readonly string[], loadCommand: Loader): Promise<ExitCode> {
  const [first = "--"] = words;
  const named = first.startsWith("-") ? undefined : first;
  // What follows `--` is another program's.
  const own = words.includes("--") ? words.slice(0, words.indexOf("--")) : words;
  if (VERSION_WORDS.includes(first) || own.includes("--version")) print(VERSION);
  else if (first === "help" || HELP.includes(first))
    print(
      await help(
        words.slice(1).find((word) => word[0] !== "-"),
        loadCommand,
      ),
    );
  else if (own.some((word) => HELP.includes(word))) print(await help(named ?? "check", loadCommand));
  else {
    const name = known(named ?? "check");
    const command = await loadCommand(name);
    const late = named === undefined && words.find((word, at) => isMisplaced(word, words[at - 1], command));
    if (late) {
      const meant = [late, ...words.filter((word) => word !== late)].join(" ");
      throw new UsageError(`The command comes first. Did you mean smelltest ${meant}?`);
    }
    return command.run(parseArgs(name, command, named === undefined ? words : words.slice(1)));
  }
  return 0;
}

function explain(error: unknown): string {
  if (!(error instanceof Error)) return `unexpected error: ${String(error)}`;
  if (process.env.SMELLTEST_DEBUG) return error.stack ?? error.message;
  if (error instanceof UsageError || "syscall" in error) return error.message;
  return `unexpected error: ${error.message}\nThis is a fault in smelltest. Set SMELLTEST_DEBUG=1 for a trace to report.`;
}

/** A fault exits 2: a script must never take it for "nothing to report" (0) or for a finding (1). */
export async function runCli(words: readonly string[], loadCommand: Loader): Promise<ExitCode> {
  process.on("uncaughtException", (error) => {
    warn(`smelltest: ${explain(error)}`);
    process.exit(2);
  });
  try {
    useProjectFolder(findCaller().projectFolder);
    return await dispatch(words, loadCommand);
  } catch (error) {
    warn(`smelltest: ${explain(error)}`);
    return 2;
  }
}
