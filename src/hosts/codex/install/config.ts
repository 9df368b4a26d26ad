// Codex's config.toml, which smelltest only ever reads.
import { join } from "node:path";
import { parse } from "smol-toml";
import { readTextFile } from "../../../io/fs/text-file.ts";
import { type JsonObject, objectOf } from "../../../kernel/text/json.ts";

export interface CodexConfig {
  readonly path: string;
  readonly values: JsonObject;
  /** Why it could not be read. */
  readonly fault?: string;
}

export function readConfig(folder: string): CodexConfig {
  const path = join(folder, "config.toml");
  try {
    return { path, values: parse(readTextFile(path)?.text ?? "", { integersAsBigInt: "asNeeded" }) };
  } catch (error) {
    // The parser's message quotes the file, which may hold keys.
    const { line, code } = error as { line?: number; code?: string };
    return { path, values: {}, fault: line ? `line ${line} is not valid TOML` : (code ?? "it is not text") };
  }
}

export const readTable = ({ values }: CodexConfig, ...keys: readonly string[]): JsonObject =>
  keys.reduce((table, key) => objectOf(table[key]), values);
