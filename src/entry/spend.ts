// The program for `spend` and `statusline`, which only count tokens, and so are bundled without the checks.
const loadCommand = async (name: string) =>
  (await (name === "spend" ? import("../cli/commands/spend.ts") : import("../cli/commands/statusline.ts"))).command;

export const runCli = async (words: readonly string[]): Promise<number> =>
  (await import("../cli/run.ts")).runCli(words, loadCommand);
