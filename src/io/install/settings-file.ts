import { UsageError } from "../../kernel/model/usage-error.ts";
import { readTextFile, type TextFile } from "../fs/text-file.ts";

/** Nothing when there is no file. It throws a UsageError that names one that cannot be read, or that `parse` refuses. */
export function readSettings<T>(path: string, parse: (text: string) => T): { file: TextFile; value: T } | undefined {
  try {
    const file = readTextFile(path);
    return file && { file, value: parse(file.text) };
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${(error as NodeJS.ErrnoException).code ?? (error as Error).message}`);
  }
}
