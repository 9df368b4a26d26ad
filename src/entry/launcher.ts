// The file that people and Claude Code run. It is small, because Node compiles all of it at every start.

import { programOf } from "../hosts/claude-code/settings/programs.ts";
import { load, loadCached } from "../io/cache/bytecode.ts";
import { tuneForShortRun } from "../io/process/v8-flags.ts";
import { textOf } from "../kernel/text/json.ts";
import { type HookInput, readHookInput } from "./hook/input.ts";

/** Keep this from release to release: during an upgrade, one build's launcher may start another's program. */
interface Program {
  runHook(input: HookInput): Promise<boolean>;
  runCli(words: readonly string[]): Promise<number>;
}

async function hook(): Promise<void> {
  const input = readHookInput();
  const event = textOf(input.payload.hook_event_name);
  const name = event === "PostToolBatch" ? "batch" : "main";
  if (name === "main") tuneForShortRun();
  const { exports, save } = loadCached<Program>(programOf(__filename, name), event);
  if (await exports.runHook(input)) save();
}

async function cli(words: readonly string[]): Promise<number> {
  const name = words[0] === "spend" || words[0] === "statusline" ? "batch" : "main";
  return load<Program>(programOf(__filename, name)).runCli(words);
}

const words = process.argv.slice(2);

// Flags from a later version must not fail the hook.
if (words[0] === "hook" && !words.includes("--help") && !words.includes("-h")) {
  // The answer is written by now, and taking the heap apart would only keep the turn waiting.
  hook()
    .catch(complain)
    .finally(() => process.exit(0));
} else {
  // Until the command has answered, the status must not read as "nothing to report".
  process.exitCode = 2;
  cli(words).then((status) => {
    process.exitCode = status;
  }, complain);
}

function complain(error: unknown): void {
  console.error(`smelltest could not start. Install it again.\n${error}`);
}
