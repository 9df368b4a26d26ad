import { join } from "node:path";
import { readTextFile } from "../../../io/fs/text-file.ts";
import { listOf, objectOf, parseObject } from "../../../kernel/text/json.ts";
import { oneLine } from "../../../kernel/text/strings.ts";
import { entryOf, LOCAL_SETTINGS, runsSmelltest, WIRED_EVENTS } from "./entries.ts";

/** For each of the project's settings files that could be read, a line for each setting that bears on smelltest. */
export type Wiring = Readonly<Record<string, readonly string[]>>;

export const PROJECT_SETTINGS = [".claude/settings.json", LOCAL_SETTINGS];

// Settings may hold keys, so nothing else of them is kept.
function linesOf(text: string): string[] {
  const { hooks, env, enabledPlugins, disableAllHooks } = objectOf(parseObject(text));
  const entries = (event: string) => listOf(objectOf(hooks)[event]).flatMap((group) => listOf(objectOf(group).hooks));
  const wired = WIRED_EVENTS.filter((event) => entries(event).map(entryOf).some(runsSmelltest));
  const named = [env, enabledPlugins].flatMap((each) => Object.entries(objectOf(each)));
  return [
    ...wired.map((event) => `"${event}": smelltest hook`),
    ...named.flatMap(([name, value]) =>
      /^(?:SMELLTEST_|smelltest@)/.test(name) ? oneLine(`"${name}": ${JSON.stringify(value)}`, 200) : [],
    ),
    ...(disableAllHooks === true ? ['"disableAllHooks": true'] : []),
  ];
}

export function readWiring(project: string): Wiring {
  return Object.fromEntries(
    PROJECT_SETTINGS.flatMap((path) => {
      try {
        return [[path, linesOf(readTextFile(join(project, path))?.text ?? "")]];
      } catch {
        return [];
      }
    }),
  );
}
