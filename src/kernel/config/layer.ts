import { isObject, type JsonObject } from "../text/json.ts";
import { parseJsonc } from "../text/jsonc.ts";
import { oneLine } from "../text/strings.ts";
import { closest } from "../text/suggest.ts";
import type { Bounds, Budget, Config } from "./config.ts";
import { SCHEMA, type Shape } from "./schema.ts";

/** The settings that one file gives. */
export interface Layer extends Partial<Omit<Config, "bounds" | "budget">> {
  readonly bounds?: Partial<Bounds>;
  readonly budget?: Partial<Omit<Budget, "ceilingChosen" | "quota">> & { readonly quota?: Partial<Budget["quota"]> };
}

export interface Problem {
  readonly message: string;
  /** The ceiling or the prices may not be what their author meant, so no gate may pass on them. */
  readonly fatal: boolean;
}

/** Takes the key that is at fault, or was probably meant. */
type Complain = (key: string, message: string) => void;

const shown = (value: unknown): string => oneLine(typeof value === "number" ? `${value}` : JSON.stringify(value), 40);
const joined = (path: string, key: string): string => (path ? `${path}.${key}` : key);

/** Each key of an object, and of the objects in it, since a setting is often put one level too high. */
const keysIn = (shape: Shape): string[] =>
  Object.entries(shape.is === "object" ? shape.keys : {}).flatMap(([key, inner]) => [
    key,
    ...keysIn(inner).map((each) => `${key}.${each}`),
  ]);

function suggestion(key: string, shape: Shape, path: string): string | undefined {
  const known = [...keysIn(shape).map((each) => joined(path, each)), ...keysIn(SCHEMA)];
  const lastPart = (each: string) => each.slice(each.lastIndexOf(".") + 1);
  const name = closest(lastPart(key), known.map(lastPart));
  return known.find((each) => lastPart(each) === name);
}

function readObject(given: JsonObject, shape: Extract<Shape, { is: "object" }>, path: string, complain: Complain) {
  const read: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(given)) {
    const inner = Object.hasOwn(shape.keys, key) ? shape.keys[key] : undefined;
    if (inner) {
      const plain = readValue(value, inner, joined(path, key), complain);
      if (plain !== undefined) read[key] = plain;
    } else if (!/^(?:\$|\/\/|_?comment)/.test(key)) {
      const meant = suggestion(key, shape, path);
      const hint = meant ? ` Did you mean ${meant}?` : "";
      complain(meant ?? path, `unknown key ${oneLine(joined(path, key), 60)}.${hint}`);
    }
  }
  const missing = shape.required.filter((key) => !(key in read));
  if (missing.length === 0) return read;
  complain(path, `${path} needs ${missing.join(" and ")}.`);
  return undefined;
}

/** The value in its plain form, less whatever in it is wrong. */
function readValue(given: unknown, shape: Shape, path: string, complain: Complain): unknown {
  const wrong = (expected: string) => complain(path, `${path || "the file"} must be ${expected}, not ${shown(given)}.`);
  if (shape.is === "value") {
    const plain = shape.read(given);
    return plain === undefined ? wrong(shape.expected) : plain;
  }
  if (shape.is === "list") {
    if (!Array.isArray(given)) return wrong("a list in [ ]");
    return given.flatMap((item, index) => readValue(item, shape.of, `${path}[${index}]`, complain) ?? []);
  }
  if (shape.is === "object" && shape.forEach && !isObject(given)) {
    const plain = readValue(given, shape.forEach, path, complain);
    return plain === undefined ? undefined : Object.fromEntries(Object.keys(shape.keys).map((key) => [key, plain]));
  }
  if (!isObject(given)) return wrong("an object in { }");
  if (shape.is === "object") return readObject(given, shape, path, complain);
  const read = ([key, value]: [string, unknown]) =>
    [key, readValue(value, shape.of, joined(path, oneLine(key, 60)), complain)] as const;
  return Object.fromEntries(
    Object.entries(given)
      .map(read)
      .filter(([, value]) => value !== undefined),
  );
}

/** Reads one config file. A wrong setting is left out and the rest still holds; a syntax error voids the file. */
export function readLayer(text: string, file: string): { layer: Layer; problems: Problem[] } {
  const problems: Problem[] = [];
  const parsed = parseJsonc(text);
  if ("error" in parsed) problems.push({ message: `${file}: ${parsed.error}. The file is not used.`, fatal: true });
  if ("error" in parsed || parsed.value === undefined) return { layer: {}, problems };
  const complain: Complain = (key, message) => {
    problems.push({ message: `${file}: ${message}`, fatal: /^(?:budget|prices)/.test(key) || !isObject(parsed.value) });
  };
  return { layer: (readValue(parsed.value, SCHEMA, "", complain) ?? {}) as Layer, problems };
}
