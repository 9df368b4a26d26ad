import type { CheckKind, DeliveryKind } from "../model/review.ts";
import { isListed } from "./arguments.ts";
import type { Invocation } from "./invocation.ts";

const KIND_WORDS: readonly (readonly [CheckKind, string])[] = [
  [
    "tests",
    "test tests t spec specs e2e unit integration smoke coverage cov jest vitest pytest rspec unittest unittests runtests",
  ],
  ["types", "typecheck typechecks typechecking types typing tsc tsgo mypy pyright"],
  [
    "lint",
    "lint lints linter linting eslint biome clippy vet ruff rubocop stylelint shellcheck markdownlint flake8 credo",
  ],
  ["build", "build compile bundle"],
];
const FORMATS = "format fmt prettier formatting style";
const BLANKET = "check checks verify ci validate quality all qa precommit prepush preflight gate gates";
const FILLER = "run and pre only full fix watch once quiet verbose silent strict prod production local sh";
const NO_CHECK = `dev start serve server preview watch clean install postinstall prepare setup bootstrap
  generate gen codegen migrate seed db help version up down stop restart logs open storybook update`;

const DELIVERY_WORDS: readonly (readonly [DeliveryKind, string])[] = [
  ["migrate", "migrate migration migrations"],
  ["deploy", "deploy redeploy"],
  ["publish", "publish release"],
];
/** These make a script one that prepares, inspects or takes back a delivery. */
const SHORT_OF_DELIVERY = `dry dryrun plan diff status list show info current history logs notes changelog version
  create make new add generate gen prepare pre post setup init config down rollback undo revert destroy drop`;

export type NameReading = Pick<Invocation, "kinds" | "blanket" | "suite">;

function wordsOf(name: string): string[] {
  const spaced = name
    .slice(0, 200)
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase();
  return (
    spaced
      .replace(/type[^a-z]?check|check[^a-z]type\b|ts[^a-z]check|check[^a-z]ts\b/g, "typecheck")
      .match(/[a-z0-9]+/g) ?? []
  );
}

/** `deploy:prod`, `docs:deploy` and `db:migrate` deliver, and `migrate:status` does not. */
function deliveryIn(words: readonly string[]): DeliveryKind | undefined {
  if (words.some((word) => isListed(SHORT_OF_DELIVERY, word))) return undefined;
  if (/^(?:db|prisma|drizzle) push\b/.test(words.join(" "))) return "migrate";
  return DELIVERY_WORDS.find(([, list]) => words.some((word) => isListed(list, word)))?.[0];
}

/** A name with no kind of check in it. */
function readVagueName(words: readonly string[]): NameReading | undefined {
  if (words.some((word) => isListed(FORMATS, word)) || words.join() === "fix") return undefined;
  const blanket =
    words.some((word) => isListed(BLANKET, word)) &&
    words.every((word) => isListed(`${BLANKET} ${FILLER} commit push`, word));
  return blanket ? { kinds: [], blanket } : { kinds: [] };
}

/** What a script's name says that it checks or delivers. Undefined when it surely checks nothing. */
export function readName(name: string): NameReading | undefined {
  if (name.includes("$")) return { kinds: [], blanket: true };
  const words = wordsOf(name);
  const kindOf = (word: string) => KIND_WORDS.find(([, list]) => isListed(list, word))?.[0];
  const checks = words.some((word) => isListed(BLANKET, word) && word !== "all");
  const named = words.flatMap((word) => kindOf(word) ?? (checks && isListed(FORMATS, word) ? ["lint" as const] : []));
  const first = words[0] ?? "";
  const delivery = named.length === 0 && !checks ? deliveryIn(words) : undefined;
  if (delivery) return { kinds: [delivery] };
  // `dev:test` is anyone's guess; `generate:types` writes types, and does not check them.
  if (isListed(NO_CHECK, first)) return checks || named.includes("tests") ? { kinds: [] } : undefined;
  if (named.length === 0) return readVagueName(words);
  // `test:types` checks types and `lint:tests` lints, but `build-and-test` does both.
  const [head = "tests", next] = named;
  const qualified = head !== "build" && (next === "types" || next === "lint") ? next : head;
  const kinds = words.includes("and") ? [...new Set(named)] : [qualified];
  const isGeneral = (word: string) => isListed(`${BLANKET} ${FILLER} test tests t coverage cov runtests`, word);
  const isKind = (word: string) => isListed("typecheck types tsc lint build compile", word);
  const suite = words.filter((word) => !isGeneral(word) && !isKind(word)).join(":");
  // `test:typescript` may run tests that are written in it, or check their types.
  if (words.includes("typescript") || words.includes("tsd")) return { kinds, suite, blanket: true };
  return suite ? { kinds, suite } : { kinds };
}

/** Several tasks in one command, as in `make lint test`. */
export function readNames(names: readonly string[]): NameReading | undefined {
  const readings = names.flatMap((name) => readName(name) ?? []);
  if (readings.length < 2) return readings[0];
  const kinds = [...new Set(readings.flatMap((reading) => reading.kinds))];
  return readings.some(({ blanket }) => blanket) ? { kinds, blanket: true } : { kinds };
}
