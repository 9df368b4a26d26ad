// The program for commands, in a shell or typed as a prompt. Each loads only its own modules.
import type { Delivery } from "../app/guard/answer-hook.ts";

export async function runHook(hostId: string, delivery: Delivery): Promise<boolean> {
  const [{ runHookWith }, { answerTypedCommand }] = [
    await import("./run-hook.ts"),
    await import("../app/guard/typed-command.ts"),
  ];
  return runHookWith(answerTypedCommand, hostId, delivery);
}

export async function runCli(words: readonly string[]): Promise<number> {
  const [cli, { loadCommand }] = [await import("../cli/run.ts"), await import("../cli/load.ts")];
  return cli.runCli(words, loadCommand);
}
