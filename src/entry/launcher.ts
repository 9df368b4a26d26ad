// The file that people and hosts run. It is small, because Node compiles all of it at every start.

import type { Hook } from "../hosts/hook.ts";
import { load, loadCached } from "../io/cache/bytecode.ts";
import { bundleOf } from "../io/process/programs.ts";
import { tuneForShortRun } from "../io/process/v8-flags.ts";
import { type ClientHome, useConventions } from "../io/project/conventions.ts";
import { textOf } from "../kernel/text/json.ts";
import { findHostId, readDelivery } from "./hook-input.ts";

/** From the bundler, so that no host's code is compiled here. */
declare const BUNDLED_HOOKS: {
  readonly defaultId: string;
  readonly events: readonly (Hook["events"] & { id: string })[];
  readonly stateParent: ClientHome;
};

/** It may only gain fields: during an upgrade, the old launcher starts the new programs. */
type Program = typeof import("./main.ts");

const HOOK_PROGRAMS = { prompt: "prompt", "before-more-work": "batch", stop: "stop" } as const;

const mayBeCommand = (value: unknown): boolean => /(?:^|\s)\/smell/.test(textOf(value));

async function hook(words: readonly string[]): Promise<void> {
  // Read even for an unknown host, which might take a closed pipe for a failure.
  const delivery = await readDelivery();
  const hostId = findHostId(words) ?? BUNDLED_HOOKS.defaultId;
  const events = BUNDLED_HOOKS.events.find(({ id }) => id === hostId);
  if (!events) return;
  const event = events.keys.map((key) => textOf(delivery.payload[key])).find(Boolean) ?? "";
  const usual = HOOK_PROGRAMS[events.kinds[event] ?? "prompt"] ?? "prompt";
  const name = usual === "prompt" && Object.values(delivery.payload).some(mayBeCommand) ? "main" : usual;
  if (name !== "batch") tuneForShortRun();
  useConventions({ stateParent: BUNDLED_HOOKS.stateParent });
  const { exports, save } = loadCached<Program>(bundleOf(__filename, name), `${hostId} ${event}`);
  if (await exports.runHook(hostId, delivery)) save();
  // All that a hook writes is written at once, and the host need not wait while Node takes its heap apart.
  process.exit();
}

async function cli(words: readonly string[]): Promise<number> {
  const name = words[0] === "spend" || words[0] === "statusline" ? "spend" : "main";
  return load<Program>(bundleOf(__filename, name)).runCli(words);
}

const words = process.argv.slice(2);

if (words[0] === "hook" && !words.includes("--help") && !words.includes("-h")) {
  hook(words).catch(complain);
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
