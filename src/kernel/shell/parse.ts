import { parsePosix } from "./posix/statements.ts";
import { parsePowerShell } from "./powershell/statements.ts";
import { OverLimit, type Source } from "./source.ts";
import type { Dialect, Script } from "./syntax.ts";

const MAX_LENGTH = 2 ** 20;

/** Never throws, and reads broken syntax as well as it can. Nothing when it is over a limit. */
export function parseShell(command: string, outermost: Dialect = "posix"): Script | undefined {
  const used = { commands: 0, words: 0 };
  const parse: Source["parse"] = (text, dialect, depth) => {
    const source: Source = { text, at: 0, depth, used, parse };
    return dialect === "posix" ? parsePosix(source) : parsePowerShell(source, dialect === "powershell-last-program");
  };
  try {
    return command.length > MAX_LENGTH ? undefined : parse(command, outermost, 0);
  } catch (error) {
    if (error instanceof OverLimit) return undefined;
    throw error;
  }
}
