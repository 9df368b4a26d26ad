import { UsageError } from "../../../kernel/model/usage-error.ts";
import { isObject, type JsonObject, listOf, objectOf } from "../../../kernel/text/json.ts";
import { parseJsonc } from "../../../kernel/text/jsonc.ts";
import {
  appendTo,
  type JsonSpan,
  lineEndOf,
  memberOf,
  removeFrom,
  replaceIn,
  spansOf,
} from "../../../kernel/text/jsonc-edit.ts";
import { entryOf, type HookEntry, isFromInit, TIMEOUT_SECONDS, WIRED_EVENTS } from "./entries.ts";

/** Nothing for a text with no value in it. It throws a UsageError for one that hooks cannot be added to. */
export function parseSettings(text: string): JsonObject | undefined {
  const parsed = parseJsonc(text);
  if ("error" in parsed) throw new UsageError(parsed.error);
  if (parsed.value === undefined) return undefined;
  if (!isObject(parsed.value)) throw new UsageError("expected an object, in { }");
  const { hooks = {} } = parsed.value;
  if (!isObject(hooks)) throw new UsageError('expected "hooks" to be an object, in { }');
  const odd = WIRED_EVENTS.find((event) => event in hooks && !Array.isArray(hooks[event]));
  if (odd) throw new UsageError(`expected "hooks.${odd}" to be a list, in [ ]`);
  return parsed.value;
}

const groupsOf = (settings: JsonObject | undefined, event: string): HookEntry[][] =>
  listOf(objectOf(settings?.hooks)[event]).map((group) => listOf(objectOf(group).hooks).map(entryOf));

export const entriesFor = (settings: JsonObject | undefined, event: string): HookEntry[] =>
  groupsOf(settings, event).flat();

/** The spans from the root down to the first hook that `init` wrote for an event. */
function pathToOurs(text: string, event: string): JsonSpan[] | undefined {
  const groups = groupsOf(parseSettings(text), event);
  const index = groups.findIndex((entries) => entries.some(isFromInit));
  if (index === -1) return undefined;
  const root = spansOf(text);
  const hooks = memberOf(root, "hooks");
  const list = memberOf(hooks, event);
  const group = list?.items[index];
  const inner = memberOf(group, "hooks");
  const hook = inner?.items[groups[index]?.findIndex(isFromInit) ?? -1];
  return hooks && list && group && inner && hook ? [root, hooks, list, group, inner, hook] : undefined;
}

function unwireEvent(text: string, event: string): string {
  const path = pathToOurs(text, event);
  if (!path) return text;
  const [, , , group] = path;
  // Whatever held nothing but the hook goes with it. A group's other keys, such as a matcher, mean nothing alone.
  const holdsMore = (span: JsonSpan, depth: number) => depth === 0 || (span !== group && span.items.length > 1);
  const depth = path.slice(0, -1).findLastIndex(holdsMore);
  const [container, item] = path.slice(depth);
  return container && item ? unwireEvent(removeFrom(text, container, item), event) : text;
}

/** The text without the hooks that `init` wrote. */
export const unwire = (text: string): string => WIRED_EVENTS.reduce(unwireEvent, text);

/** Brings a hook up to date where it stands. What else the user has set on it, such as a timeout, stays. */
function upgradeHook(text: string, span: JsonSpan, entry: HookEntry): string {
  const hook = parseSettings(text.slice(span.start, span.end));
  const wanted = { ...hook, args: undefined, ...entry };
  return JSON.stringify(wanted) === JSON.stringify(hook) ? text : replaceIn(text, span, wanted);
}

function wireEvent(text: string, event: string, entry: HookEntry): string {
  const present = entriesFor(parseSettings(text), event).filter(isFromInit);
  const only = present.length === 1 && pathToOurs(text, event)?.at(-1);
  if (only) return upgradeHook(text, only, entry);
  const bare = unwireEvent(text, event);
  const group = { hooks: [{ type: "command", ...entry, timeout: TIMEOUT_SECONDS }] };
  const root = spansOf(bare);
  const hooks = memberOf(root, "hooks");
  const list = memberOf(hooks, event);
  if (list) return appendTo(bare, list, group);
  return hooks ? appendTo(bare, hooks, [group], event) : appendTo(bare, root, { [event]: [group] }, "hooks");
}

/** The text with `entry` on each event exactly once. The user's own bytes stay as they are. */
export function wire(text: string, entry: HookEntry): string {
  const lineEnd = lineEndOf(text);
  const start = parseSettings(text) ? text : `${text.trim() && text.trimEnd() + lineEnd}{}${lineEnd}`;
  return WIRED_EVENTS.reduce((wired, event) => wireEvent(wired, event, entry), start);
}
