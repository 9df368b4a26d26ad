import { type JsonObject, parseObject } from "../../kernel/text/json.ts";
import { readTextFile } from "./text-file.ts";

/** Nothing for a file that is missing, unreadable or damaged. */
export function readJsonFile(path: string): JsonObject | undefined {
  try {
    return parseObject(readTextFile(path)?.text ?? "{");
  } catch {
    return undefined;
  }
}
