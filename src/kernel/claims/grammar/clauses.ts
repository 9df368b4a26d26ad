import type { Token } from "./tokens.ts";
import { CONDITIONS, HEDGES, NEGATIONS, NOUNS, ORDERS, OTHERS, QUESTIONS, RECAPS, SAYS } from "./words.ts";

/** How a clause is tied to the one before it. `label` is a colon, an arrow or a table's bar. */
export type Joint = "start" | "comma" | "and" | "comma-and" | "with" | "label" | "dash" | "open" | "close";

export interface Clause {
  readonly words: readonly Token[];
  readonly joint: Joint;
  /** Not a plan, a condition, an order or a question. */
  readonly asserted: boolean;
  readonly recap: boolean;
  /** Inside brackets. */
  readonly aside: boolean;
}

/** A sentence, as each reader of claims sees it. */
export interface Sentence {
  readonly clauses: readonly Clause[];
  readonly tokens: readonly Token[];
  /** Put word for word into English, so its word order is not English. */
  readonly glossed: boolean;
  readonly inTable: boolean;
  /** The whole line that it stands in. */
  readonly line: string;
  /** The sentence before it tells of tests that were written or run, so "they pass" may too. */
  readonly afterTests: boolean;
}

const JOINTS: ReadonlyMap<string, Joint> = new Map(
  Object.entries({
    comma: ", then",
    and: "and /",
    with: "with",
    label: ": |",
    dash: "—",
    start: "; but however ?",
    open: "(",
    close: ")",
  }).flatMap(([joint, words]) => words.split(" ").map((word) => [word, joint as Joint])),
);

/** No claim is this long, and the bound keeps every look along a clause constant. */
const MAX_WORDS = 40;
/** These cloud their own clause only: "…, which is fine, and the tests pass". */
const LOCAL_HEDGES = [
  "which",
  "whose",
  "where",
  "while",
  "though",
  "although",
  "despite",
  "never",
  "always",
  "silently",
];
/** After one of these, or a past participle, "fix" and "run" are nouns. */
const AFTER_RUN = ["passed", "passes", "complete", "is"];

interface Part {
  readonly words: Token[];
  readonly joint: Joint;
}

/** Ticks can be all that parts a list: "Tests ✓ Lint ✓". */
const startsTickedItem = (token: Token, { words }: Part): boolean =>
  words.length > 1 && (token === "✓" ? words[0] === "✓" : words.at(-1) === "✓" && NOUNS.has(token));

/** What two joints with no word between them come to, or nothing if both must stay. */
function mergeJoints(first: Joint, second: Joint): Joint | undefined {
  if (first === "open" || first === "close" || second === "open") return undefined;
  if (first === "comma" && second === "and") return "comma-and";
  return first === "start" ? "start" : second;
}

function partsOf(tokens: readonly Token[]): Part[] {
  let part: Part = { words: [], joint: "start" };
  const parts = [part];
  for (const token of tokens) {
    const joint = token === "so" && part.words.length === 0 ? "comma" : JOINTS.get(token);
    if (joint === undefined) {
      if (startsTickedItem(token, part)) {
        part = { words: [], joint: "start" };
        parts.push(part);
      }
      if (part.words.length < MAX_WORDS) part.words.push(token);
      continue;
    }
    const merged: Joint | undefined = part.words.length === 0 ? mergeJoints(part.joint, joint) : undefined;
    if (merged) parts.pop();
    part = { words: [], joint: merged ?? joint };
    parts.push(part);
  }
  return parts;
}

/** Where the hedging starts among the words, or -1. */
function hedgeAt({ words, joint }: Part, opens: boolean): number {
  const [first = "", second] = words;
  if (
    opens &&
    joint !== "with" &&
    ORDERS.has(first) &&
    second !== undefined &&
    !AFTER_RUN.includes(second) &&
    !(second.endsWith("ed") && words.length <= 4)
  )
    return 0;
  if (opens && (first === "before" || first === "to" || (first === "check" && second === "that"))) return 0;
  if (
    first === "after" &&
    words.slice(1, 3).some((word) => NOUNS.has(word) || word === "pr") &&
    /^(?:pass|passes|green|succeeds|merged)$/.test(words.at(-1) ?? "") &&
    words.length <= 5
  )
    return 0;
  // "The deploy runs after the build succeeds" says when, not whether.
  const after = words.indexOf("after");
  if (after > 0 && NOUNS.has(words.at(-2) ?? "") && /^(?:pass|passes|succeeds)$/.test(words.at(-1) ?? "")) return after;
  // "So the tests pass" is a purpose, and "so the tests now pass" a result.
  return words.findIndex((word) => HEDGES.has(word) || (word === "so" && !words.includes("now")));
}

const isRecap = (words: readonly Token[]): boolean =>
  words.some(
    (word, at) =>
      (RECAPS.has(word) && !/^(?:fail|broke|skipp|red$)/.test(words[at + 1] ?? "")) ||
      (word.endsWith("'s") && !/^(?:project|repo|package|crate|module|pr|branch|hook)'s$/.test(word)) ||
      (SAYS.has(word) && OTHERS.has(words[at - 1] ?? "")) ||
      (/^(?:session|turn|conversation)s?$/.test(word) && /^(?:last|previous|prior)$/.test(words[at - 1] ?? "")),
  );

/** The part at which a question starts. A statement may lead up to one: "Committed, want me to push?" */
function findQuestion(parts: readonly Part[], tokens: readonly Token[]): number {
  if (tokens.at(-1) !== "?") return parts.length;
  const opener = parts.findIndex(({ words: [first = ""] }) => QUESTIONS.has(first) || HEDGES.has(first));
  if (opener >= 0) return opener;
  return parts.findLastIndex(
    ({ joint, words }, at) => words.length > 0 && /start|dash/.test(joint) && (at === 0 || !tokens.includes("but")),
  );
}

export function clausesOf(tokens: readonly Token[], glossed: boolean): Clause[] {
  const parts = partsOf(tokens);
  const question = findQuestion(parts, tokens);
  const clauses: Clause[] = [];
  let mood = { hedged: false, recap: false };
  let outer: typeof mood | undefined;
  for (const [index, part] of parts.entries()) {
    const { words, joint } = part;
    if (joint === "open") outer ??= mood;
    if (joint === "close") [mood, outer] = [outer ?? mood, undefined];
    const fresh = joint === "start" || joint === "dash";
    if (fresh && !outer) mood = { hedged: false, recap: false };
    if (words.length === 0) continue;

    const hedge = hedgeAt(part, fresh || joint === "label");
    const conditional = words.some((word) => CONDITIONS.has(word) && word !== "only" && word !== "because");
    const recap = mood.recap || isRecap(words);
    // What stands before a hedge is still said, unless the hedge is its condition or its own verb.
    const keeps =
      hedge > 1 && !glossed && !conditional && /^(?:so|which|while|though|although|will)$/.test(words[hedge] ?? "");
    const asserted = !mood.hedged && index < question && (hedge < 0 || keeps);
    clauses.push({ words: keeps ? words.slice(0, hedge) : words, joint, asserted, recap, aside: outer !== undefined });

    const denied = words.some((word) => NEGATIONS.has(word));
    const carries = hedge >= 0 && !LOCAL_HEDGES.includes(words[hedge] ?? "") && !(denied && !conditional);
    mood = { hedged: mood.hedged || carries, recap };
  }
  return clauses;
}
