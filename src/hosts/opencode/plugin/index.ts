// The plugin that `init` writes. It runs inside OpenCode, and the bundler makes it one module with no dependency.
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { OpenCodeClient, PluginHooks, PluginInput } from "./client.ts";
import { createGuard } from "./guard.ts";
import { type PluginWiring, startWithNode } from "./protocol.ts";
import { connectProgram } from "./run-program.ts";

/** `init` defines it on the last line of the file. */
declare const WIRING: PluginWiring;

/** The user's copy and the project's are both loaded, and are given the same client. */
const IS_GUARDED = Symbol.for("smelltest.guarded");

export async function smelltest(input: PluginInput): Promise<PluginHooks> {
  const program = resolve(dirname(fileURLToPath(import.meta.url)), WIRING.program);
  const entry = WIRING.entry ?? startWithNode(program);
  const client: OpenCodeClient & { [IS_GUARDED]?: boolean } = input.client;
  if (client[IS_GUARDED]) return {};
  // A copy whose program is gone only says so, and leaves the work to the other.
  client[IS_GUARDED] = existsSync(program);
  const isUnattended = process.argv.slice(2).includes("run");
  return createGuard(input, connectProgram(entry, isUnattended), isUnattended);
}
