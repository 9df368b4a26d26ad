import type { ClaimScope } from "../../model/claim.ts";
import { type ClaimKind, isCheckKind } from "../../model/review.ts";
import { identify } from "../../runners/identify.ts";
import { bare, fractionOf, isCode, isNumeric, QUOTED, readNumberToken, type Token } from "./tokens.ts";
import {
  DETERMINERS,
  EARLIER,
  EVERY,
  LINKS,
  NOUNS,
  PASSES,
  PLAIN_WORDS,
  PREPOSITIONS,
  setOf,
  toolKind,
} from "./words.ts";

/** What is said to pass. It has no kind when its words name no check: "all 12", "both". */
export interface Subject {
  readonly kind?: ClaimKind;
  readonly command?: string;
  readonly count?: number;
  readonly words: readonly string[];
  readonly every: boolean;
  readonly existing: boolean;
  /** Only some of them: "46 of 48", "most". */
  readonly partial: boolean;
  /** Nothing else stands before it in its clause. */
  readonly alone: boolean;
}

const TEST_NAME = /(?:^|[/_.:-])(?:tests?|specs?)(?:[/_.:(-]|$)|^Test[A-Z_]|[a-z](?:Tests?|Spec)$/;
const PROGRAMS = setOf(
  "npm pnpm yarn bun deno cargo go dotnet mix mvn gradle swift rake rails composer mise docker vite",
);
const VAGUE = setOf("~ about around roughly approximately over nearly than");
const SOME = setOf("most some several many few almost half");
const COUNTED_APART = setOf("suites files packages workspaces projects crates modules targets");
/** Before one of these, a subject ends: what stands there is another part of the sentence. */
const EDGES = setOf(
  "that verified confirmed now yes ran re-ran reran added wrote fixed updated have has got is are i we",
);
const RELATIVES = setOf("that i you we");
const NOT_THESE = setOf("a an no each any not none neither nor to as like by");
const MAX_MODIFIERS = 6;

export const readClaimScope = ({ words, every }: Subject): ClaimScope =>
  words.length > 0 ? { type: "named", words: [...new Set(words)] } : { type: every ? "all" : "plain" };

/** The words among these that narrow a claim. */
export const narrowingWords = (words: readonly Token[]): string[] =>
  words
    .filter(
      (word) =>
        ![PLAIN_WORDS, PASSES, EVERY, EARLIER, PREPOSITIONS, LINKS, VAGUE, COUNTED_APART].some((set) => set.has(word)),
    )
    .filter((word) => !isNumeric(word) && !NOUNS.has(word) && word !== QUOTED && !/^(?:full)?-/.test(word))
    .concat(words.filter((word) => word === "e2e" || word.startsWith("doctest")))
    .map((word) => bare(word).toLowerCase());

export type Head = Pick<Subject, "kind" | "command" | "words">;

const VARIABLES = /^(?:[A-Z_][A-Z\d_]{0,40}=\S{0,200} ){1,8}/;
const SHELL_WORD = /"[^"]{1,300}"|'[^']{1,300}'|\S+/g;

function commandHead(written: string): Head | undefined {
  const command = written.replace(VARIABLES, "");
  const argv = (command.split(/ (?:[|(]|2?>)/)[0]?.match(SHELL_WORD) ?? []).map((word) =>
    word.replace(/^["']|["']$/g, ""),
  );
  const run = argv.includes("&&") ? undefined : identify(argv);
  if (argv.includes("&&")) return { kind: "checks", command, words: [] };
  if (!run || run.via === "unknown" || run.dry) return undefined;
  const [kind] = run.kinds;
  const isFile =
    argv.length === 1 &&
    /[./]/.test(command) &&
    !/^(?:\.|bin|scripts?)\/[\w/-]{1,80}$|^\.\/|\.sh$/.test(command) &&
    run.via === "script";
  if (isFile || (kind && !isCheckKind(kind) && kind !== "ci")) return undefined;
  const words = [...run.targets, ...run.filters.map((filter) => filter.replace(/^-\S+[ =]/, ""))];
  const blanket = run.via === "script" && run.kinds.length !== 1 && !/test|build|lint|type/.test(command);
  return { kind: blanket ? "checks" : (kind ?? "checks"), command, words: words.map((word) => word.toLowerCase()) };
}

export function headOf(word: Token): Head | undefined {
  const tool = toolKind(word);
  if (tool) return { kind: tool, command: word, words: [] };
  if (NOUNS.has(word)) return { kind: NOUNS.get(word), words: narrowingWords([word]) };
  if (!isCode(word)) return /^test_|\w{3}tests$/.test(word) ? { kind: "tests", words: [word] } : undefined;
  const text = bare(word);
  const named = /^(?:typecheck|type-check|lint|build|test)(?::\S+)?$/.test(text)
    ? NOUNS.get(text.split(":")[0] ?? "")
    : toolKind(text);
  if (named) return { kind: named, command: text, words: [] };
  const isTest = !text.includes(" ") && !text.endsWith(".sh") && TEST_NAME.test(text);
  if (isTest) return { kind: "tests", words: [text.toLowerCase()] };
  return /^[\w./]/.test(text) && /[ /]|^(?:rake|make|nox)$/.test(text) ? commandHead(text) : undefined;
}

/** "cargo test" without its backticks is the same command. */
function withCommands(words: readonly Token[]): readonly Token[] {
  const at = words.findIndex((word) => PROGRAMS.has(word));
  const end = at + (words[at + 1] === "run" ? 3 : 2);
  const command = `\`${words.slice(at, end).join(" ")}`;
  return at >= 0 && end <= words.length && !/(?:tests|builds)$/.test(command) && headOf(command)
    ? [...words.slice(0, at), command, ...words.slice(end)]
    : words;
}

/** "Full suite 28/28 green" has its count last. */
function withCountFirst(words: readonly Token[]): readonly Token[] {
  const [noun = "", last = ""] = [words.at(-2), words.at(-1)];
  const trails = isNumeric(last) && NOUNS.get(noun) === "tests" && noun !== "test";
  return trails ? [...words.slice(0, -2), last, noun] : words;
}

/** The noun that names a check, and its place. With none, the place is just past the words. */
function findHead(words: readonly Token[], loose: boolean): { readonly head?: Head; readonly at: number } {
  const ends = words.flatMap((word, at) => (PREPOSITIONS.has(word) || RELATIVES.has(word) ? [at - 1] : []));
  for (const at of loose ? words.map((_, at) => at).reverse() : [...ends, words.length - 1]) {
    const head = headOf(words[at] ?? "");
    if (head) return { head, at };
  }
  return { at: words.length };
}

/** Where the phrase of the noun at `at` starts. */
function findStart(words: readonly Token[], at: number): number {
  let start = at;
  while (start > 0 && !EDGES.has(words[start - 1] ?? "") && !PREPOSITIONS.has(words[start - 1] ?? "")) {
    start--;
    if (words[start] === "all" || (DETERMINERS.has(words[start] ?? "") && words[start - 1] !== "all")) break;
  }
  return start;
}

/** How many of them are meant. `before` is the phrase up to its noun, at `at`. */
function readAmount(words: readonly Token[], at: number, before: readonly Token[]): Pick<Subject, "count" | "partial"> {
  const numbers = before.filter(
    (word, index) => isNumeric(word) && !/^(?:phase|step|python|node|task)$/.test(before[index - 1] ?? ""),
  );
  const [part, whole] = fractionOf(numbers[0] ?? "") ?? [readNumberToken(numbers[0] ?? ""), undefined];
  const isDoubtful =
    numbers.length > 1 || words.slice(0, at + 1).some((word) => VAGUE.has(word) || COUNTED_APART.has(word));
  const count = part ?? (before.includes("both") ? 2 : undefined);
  return {
    count: isDoubtful ? undefined : count,
    partial: (whole !== undefined && part !== whole) || part === 0 || words.slice(0, at).some((word) => SOME.has(word)),
  };
}

/** The kind that the words around a noun give it: "CI tests", "lint checks". */
function readKindAround(
  head: Head | undefined,
  before: readonly Token[],
  after: readonly Token[],
): ClaimKind | undefined {
  if (head?.kind === undefined) return undefined;
  if (before.includes("ci") || after.includes("ci")) return "ci";
  if (head.kind !== "checks") return undefined;
  return after.includes("pr") ? "ci" : before.map((word) => NOUNS.get(word)).find(Boolean);
}

const findTool = (before: readonly Token[]): Head | undefined =>
  before.map((word) => (toolKind(bare(word)) || word.includes(" ") ? headOf(word) : undefined)).find(Boolean);

/** Reads a noun phrase that ends where `given` ends. With `loose`, its noun may come before its adjectives. */
export function subjectOf(given: readonly Token[], loose = false): Subject | undefined {
  const words = withCommands(withCountFirst(given));
  const { head, at } = findHead(words, loose);
  const start = findStart(words, at);
  const [before, after] = [words.slice(start, at), words.slice(at + 1)];
  if (before.length > MAX_MODIFIERS || before.some((word) => NOT_THESE.has(word)) || words[start - 1] === "to")
    return undefined;

  const tool = head?.command ? undefined : findTool(before);
  const modifiers = [...before, ...after].filter((word) => word !== `\`${tool?.command}` && word !== tool?.command);
  return {
    kind: readKindAround(head, before, after) ?? (tool && words[at] !== "tests" ? tool.kind : head?.kind),
    command: head?.command ?? tool?.command,
    ...readAmount(words, at, before),
    words: [
      ...(modifiers.includes("both") ? ["both"] : []),
      ...narrowingWords(modifiers),
      ...(head?.words ?? tool?.words ?? []),
    ],
    every: [...before, words[at] ?? ""].some((word) => EVERY.has(word) || word.startsWith("full-")),
    existing: before.some((word) => EARLIER.has(word)),
    alone: words.slice(0, start).every((word) => PLAIN_WORDS.has(word) || word === "all" || isNumeric(word)),
  };
}
