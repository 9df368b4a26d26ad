import { CHECK_KINDS, DELIVERY_KINDS } from "../model/review.ts";
import { parseDuration } from "../text/duration.ts";

/** What a setting may hold. A `read` gives the value in its plain form, or nothing when it is wrong. */
export type Shape =
  | { readonly is: "value"; readonly expected: string; readonly read: (value: unknown) => unknown }
  | { readonly is: "list"; readonly of: Shape }
  /** An object with keys of the user's choosing. */
  | { readonly is: "table"; readonly of: Shape }
  | {
      readonly is: "object";
      readonly keys: Readonly<Record<string, Shape>>;
      readonly required: readonly string[];
      /** One value that may stand in place of the object, for each of its keys. */
      readonly forEach?: Shape;
    };

const TAUGHT_KINDS: readonly string[] = [...CHECK_KINDS, ...DELIVERY_KINDS];

const value = (expected: string, read: (value: unknown) => unknown): Shape => ({ is: "value", expected, read });
const list = (of: Shape): Shape => ({ is: "list", of });
const object = (keys: Record<string, Shape>, required: string[] = []): Shape => ({ is: "object", keys, required });

// "1,500" is read as thousands. "2,50" could be either, so it is refused.
const NUMERAL = /^(?:\d{1,15}|[1-9]\d{0,2}(?:,\d{3}){1,4})?(?:\.\d{1,12})?$/;

/** A number that is not negative, bare or in quotes, less any unit that `unit` matches. */
function amount(given: unknown, unit?: RegExp): number | undefined {
  if (typeof given === "number") return Number.isFinite(given) && given >= 0 ? given : undefined;
  if (typeof given !== "string" || given.length > 40) return undefined;
  const numeral = (unit ? given.trim().replace(unit, "") : given).trim();
  return numeral && NUMERAL.test(numeral) ? Number(numeral.replaceAll(",", "")) : undefined;
}

/** Dollars as people write them: 25, "25", "$25", "$1,000.50" or "25 USD". */
export const readDollars = (given: unknown): number | undefined => amount(given, /^(?:US)?\$|^USD|USD$|\$$/gi);

function readTokens(given: unknown): number | undefined {
  const suffix = typeof given === "string" ? given.trim().slice(-1).toLowerCase() : "";
  const count = amount(given, /[km]$/i);
  return count === undefined ? undefined : Math.ceil(count * ({ k: 1e3, m: 1e6 }[suffix] ?? 1));
}

function readShare(given: unknown): number | undefined {
  const share = (amount(given, /%$/) ?? Infinity) / (typeof given === "string" && given.includes("%") ? 100 : 1);
  return share <= 1 ? share : undefined;
}

/** A percentage, from "80%", 80 or the share 0.8. A bare 1 could be either, so it is refused. */
export function readQuota(given: unknown): number | undefined {
  const number = amount(given, /%$/) ?? Infinity;
  const isBare = !(typeof given === "string" && given.includes("%"));
  if (number > 100 || (isBare && number === 1)) return undefined;
  return isBare && number < 1 ? Math.round(number * 1e6) / 1e4 : number;
}

function readCount(given: unknown): number | undefined {
  const count = amount(given) ?? Infinity;
  return Number.isInteger(count) && count <= 1000 ? count : undefined;
}

const SWITCH = new Map([
  ...["true", "1", "yes", "on"].map((word) => [word, true] as const),
  ...["false", "0", "no", "off"].map((word) => [word, false] as const),
]);

export const readSwitch = (given: unknown): boolean | undefined =>
  typeof given === "object" ? undefined : SWITCH.get(String(given).trim().toLowerCase());

const text = (expected: string, fits = (_: string) => true): Shape =>
  value(expected, (given) => {
    const trimmed = typeof given === "string" ? given.trim() : "";
    return trimmed && trimmed.length <= 1000 && fits(trimmed) ? trimmed : undefined;
  });

const onOrOff = value("true or false", readSwitch);
const count = value("a whole number from 0 to 1000", readCount);
const tokens = value('a number of tokens, such as 500000 or "2M"', readTokens);
const DOLLARS = 'dollars, such as 25 or "$25" (0 is off)';
const rate = value("dollars per million tokens, such as 3.75", readDollars);
const quota = value('a percentage up to 100, such as "80%" (0 is off)', readQuota);
const RATES = { input: rate, output: rate, cacheRead: rate, cacheWrite5m: rate, cacheWrite1h: rate };

export const SCHEMA: Shape = object({
  armed: onOrOff,
  disabledCodes: list(text('a code, such as "tests.stale" or "lint.*"')),
  ignorePaths: list(text('a glob, such as "docs/**"')),
  bounds: object({ maxRevisions: count, maxBlocksPerHour: count, oscillationGuard: onOrOff }),
  budget: object({
    ceilingUsd: value(DOLLARS, readDollars),
    ceilingTokens: tokens,
    windowCeilingUsd: value(`null or ${DOLLARS}`, (given) => (given === null ? null : readDollars(given))),
    window: text('a length of time, such as "24h" or "7d"', (given) => parseDuration(given) !== undefined),
    warnAt: value('a share from 0 to 1, such as 0.8 or "80%"', readShare),
    quota: { is: "object", keys: { fiveHour: quota, weekly: quota }, required: [], forEach: quota },
  }),
  prices: {
    is: "table",
    of: object({
      ...RATES,
      fast: object(RATES, Object.keys(RATES)),
      longContext: object({ ...RATES, abovePromptTokens: tokens }, [...Object.keys(RATES), "abovePromptTokens"]),
    }),
  },
  runners: list(
    object(
      {
        command: text('a command, such as "./ci/verify"'),
        kinds: list(text(`one of ${TAUGHT_KINDS.join(", ")}`, (given) => TAUGHT_KINDS.includes(given))),
        pass: text("plain text that a passing run prints"),
        fail: text("plain text that a failing run prints"),
      },
      ["command", "kinds"],
    ),
  ),
});
