import { UsageError } from "../../kernel/model/usage-error.ts";
import { isObject, type JsonObject, objectOf } from "../../kernel/text/json.ts";
import { parseJsonc } from "../../kernel/text/jsonc.ts";
import {
  appendTo,
  type JsonSpan,
  lineEndOf,
  memberOf,
  removeFrom,
  replaceIn,
  spansOf,
} from "../../kernel/text/jsonc-edit.ts";
import { entryOf, type HookEntry, isFromInit, listEntries, runsSmelltest } from "./hook-entry.ts";
import type { HooksEditor } from "./hooks-editor.ts";

/** A settings file with a list for each event under `hooks`. */
export interface HooksFormat {
  readonly events: readonly string[];
  /** What a new hook gets besides its command, such as a timeout in the client's unit. The user may change these. */
  readonly defaults: JsonObject;
  /** Hooks stand in the list itself, and not in groups that each have `hooks`. */
  readonly isFlat?: boolean;
}

/** Nothing for a text with no value in it. It throws a UsageError for one that hooks cannot be added to. */
export function parseSettings({ events }: HooksFormat, text: string): JsonObject | undefined {
  const parsed = parseJsonc(text);
  if ("error" in parsed) throw new UsageError(parsed.error);
  if (parsed.value === undefined) return undefined;
  if (!isObject(parsed.value)) throw new UsageError("expected an object, in { }");
  const { hooks = {} } = parsed.value;
  if (!isObject(hooks)) throw new UsageError('expected "hooks" to be an object, in { }');
  const odd = events.find((event) => event in hooks && !Array.isArray(hooks[event]));
  if (odd) throw new UsageError(`expected "hooks.${odd}" to be a list, in [ ]`);
  return parsed.value;
}

/** The hooks that run smelltest, whoever wrote them. */
export const findOwnHooks = ({ events }: HooksFormat, settings: JsonObject | undefined) =>
  events.flatMap((event) =>
    listEntries(objectOf(settings?.hooks)[event])
      .filter(runsSmelltest)
      .map((entry) => ({ event, entry })),
  );

function readItem(text: string, { start, end }: JsonSpan): JsonObject {
  const parsed = parseJsonc(text.slice(start, end));
  return objectOf("value" in parsed ? parsed.value : undefined);
}

/** For each hook that `init` wrote for an event, the spans from the root down to it. */
function findPathsToOurs(text: string, event: string): JsonSpan[][] {
  const root = spansOf(text);
  const hooks = memberOf(root, "hooks");
  const list = memberOf(hooks, event);
  if (!hooks || !list) return [];
  const paths = list.items.flatMap((item) => {
    const inner = memberOf(item, "hooks");
    return inner ? inner.items.map((hook) => ({ hook, via: [item, inner] })) : [{ hook: item, via: [] }];
  });
  return paths
    .filter(({ hook }) => isFromInit(entryOf(readItem(text, hook))))
    .map(({ hook, via }) => [root, hooks, list, ...via, hook]);
}

function unwireEvent(text: string, event: string): string {
  const [path] = findPathsToOurs(text, event);
  if (!path) return text;
  const [, , , group] = path;
  // Whatever held nothing but the hook goes with it. A group's other keys, such as a matcher, mean nothing alone.
  const holdsMore = (span: JsonSpan, depth: number) => depth === 0 || (span !== group && span.items.length > 1);
  const depth = path.slice(0, -1).findLastIndex(holdsMore);
  const [container, item] = path.slice(depth);
  return container && item ? unwireEvent(removeFrom(text, container, item), event) : text;
}

/** Brings a hook up to date where it stands. What else the user has set on it, such as a timeout, stays. */
function upgradeHook(text: string, span: JsonSpan, entry: HookEntry): string {
  const hook = readItem(text, span);
  const wanted = { ...hook, args: undefined, ...entry };
  return JSON.stringify(wanted) === JSON.stringify(hook) ? text : replaceIn(text, span, wanted);
}

function wireEvent({ defaults, isFlat }: HooksFormat, text: string, event: string, entry: HookEntry): string {
  const present = findPathsToOurs(text, event);
  const only = present.length === 1 && present[0]?.at(-1);
  if (only) return upgradeHook(text, only, entry);
  const bare = unwireEvent(text, event);
  const hook = { type: "command", ...entry, ...defaults };
  const item = isFlat ? hook : { hooks: [hook] };
  const root = spansOf(bare);
  const hooks = memberOf(root, "hooks");
  const list = memberOf(hooks, event);
  if (list) return appendTo(bare, list, item);
  return hooks ? appendTo(bare, hooks, [item], event) : appendTo(bare, root, { [event]: [item] }, "hooks");
}

/** Puts an entry on each event exactly once, and takes out only what `init` wrote. The user's bytes stay as they are. */
export const editJsonHooks = (format: HooksFormat, entryFor: (program: string) => HookEntry): HooksEditor => ({
  add(text, program) {
    const lineEnd = lineEndOf(text);
    const start = parseSettings(format, text) ? text : `${text.trim() && text.trimEnd() + lineEnd}{}${lineEnd}`;
    return format.events.reduce((wired, event) => wireEvent(format, wired, event, entryFor(program)), start);
  },
  remove: (text) => (parseSettings(format, text) ? format.events.reduce(unwireEvent, text) : text),
});
