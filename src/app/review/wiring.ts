import { join } from "node:path";
import { stripComments } from "jsonc-parser";
import { LAYOUT } from "../../hosts/layout.ts";
import { readTextFile } from "../../io/fs/text-file.ts";
import { listWiring } from "../../kernel/changes/guard/wiring.ts";
import { objectOf, parseObject } from "../../kernel/text/json.ts";

/** For each of the project's settings files that could be read, a line for each setting that bears on smelltest. */
export type WiringLines = Readonly<Record<string, readonly string[]>>;

export function readWiring(project: string): WiringLines {
  return Object.fromEntries(
    LAYOUT.settingsFiles.flatMap((path) => {
      // Any other file is judged by the edits to it.
      if (!/\.jsonc?$/.test(path)) return [];
      try {
        const text = readTextFile(join(project, path))?.text ?? "";
        const settings = objectOf(parseObject(LAYOUT.commentedSettings.includes(path) ? stripComments(text) : text));
        return [[path, listWiring(settings, LAYOUT)]];
      } catch {
        return [];
      }
    }),
  );
}
