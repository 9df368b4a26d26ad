// The program for every command and hook, though the launcher takes some to the smaller ones. Each loads only its own modules.
import type { Delivery } from "../app/guard/answer-hook.ts";

export async function runHook(hostId: string, delivery: Delivery): Promise<boolean> {
  const [{ runHookWith }, { handleEvent }] = [
    await import("./run-hook.ts"),
    await import("../app/guard/handle-event.ts"),
  ];
  return runHookWith(handleEvent, hostId, delivery);
}

export async function runCli(words: readonly string[]): Promise<number> {
  const [cli, { loadCommand }] = [await import("../cli/run.ts"), await import("../cli/load.ts")];
  return cli.runCli(words, loadCommand);
}
