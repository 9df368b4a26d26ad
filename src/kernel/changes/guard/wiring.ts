import type { Layout } from "../../model/layout.ts";
import { type JsonObject, listOf, objectOf, textOf } from "../../text/json.ts";
import { oneLine } from "../../text/strings.ts";

const RUNS_HOOK = /smelltest(?:\.cjs|\.cmd)?["']? hook\b/;

const startsHook = ({ command, args }: JsonObject): boolean =>
  RUNS_HOOK.test([command, ...listOf(args)].map(textOf).join(" "));

/** A line for each setting that bears on smelltest. Settings may hold keys, so nothing else of them is kept. */
export function listWiring(settings: JsonObject, { hookEvents, offSwitches }: Layout): string[] {
  const entries = (event: string) =>
    listOf(objectOf(settings.hooks)[event]).flatMap((group) => listOf(objectOf(group).hooks ?? [group]).map(objectOf));
  const valueAt = (key: readonly string[]) => key.reduce<unknown>((outer, name) => objectOf(outer)[name], settings);
  // Variables and plugins are each a table, which hosts name as they like.
  const named = Object.values(settings).flatMap((table) => Object.entries(objectOf(table)));
  return [
    ...hookEvents.filter((event) => entries(event).some(startsHook)).map((event) => `"${event}": smelltest hook`),
    ...named
      .filter(([name]) => /^(?:SMELLTEST_|smelltest@)/.test(name))
      .map(([name, value]) => oneLine(`"${name}": ${JSON.stringify(value)}`, 200)),
    ...offSwitches
      .filter(({ key, value }) => [valueAt(key)].flat().includes(value))
      .map(({ key, value }) => `"${key.join(".")}": ${value}`),
  ];
}
