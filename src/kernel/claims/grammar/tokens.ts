import { NOUNS, PAIRS, toolKind } from "./words.ts";

/** Words are lower case. Code keeps its case and its opening backtick, so that no word table matches it. */
export type Token = string;

export const QUOTED = '"';

const LETTER = String.raw`[\w\u00c0-\u024f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]`;
const WORD = String.raw`(?:[~#]|[.~]{0,2}/|\.)?${LETTER}{1,200}(?:(?:[-./:'’@#\\]{1,3}|,(?=\d{3}\b))${LETTER}{1,200}){0,40}(?:%|\+(?!\w)|/)?`;
const SPAN = '`[^`]{1,300}`|"[^"]{1,300}"|“[^“”]{1,300}”|「[^「」]{1,300}」';
const TOKEN = new RegExp(
  String.raw`${SPAN}|${WORD}|[-=]>|--?(?=\s)|--?\w[\w=-]{0,60}|[,;:()|&+/?=~—–→·•✅✓✔☑🟢❌✗✘🔴⚠⏳]`,
  "gu",
);

const MARKS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    "✓": "✅ ✔ ☑ 🟢",
    "✗": "❌ ✘ 🔴",
    "—": "– - -- · •",
    ":": "→ -> => =",
    and: "& + plus",
    awaiting: "⏳",
  }).flatMap(([mark, forms]) => forms.split(" ").map((form) => [form, mark])),
);
const CONTRACTION = /^(?:(.+)n't|(.+)'(ll|d|ve|re|m)|(it|that|everything|there|here|what|all)'s)$/;
const SPELLED: Readonly<Record<string, string>> = { ll: "will", d: "would", ve: "have", re: "are", m: "am" };
const PAIR_ENDS = new Set([...PAIRS.keys()].map((pair) => pair.slice(pair.indexOf(" ") + 1)));
const NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split(" ");

export const isCode = (token: Token): boolean => token.startsWith("`");
export const bare = (token: Token): string => (isCode(token) ? token.slice(1) : token);
export const isNumeric = (token: Token): boolean => /^~?\d[\d,/]*[+k]?$/.test(token) || NUMBERS.includes(token);

export function readNumberToken(token: Token): number | undefined {
  if (/^\d[\d,]{0,10}$/.test(token)) return Number(token.replaceAll(",", ""));
  return NUMBERS.includes(token) ? NUMBERS.indexOf(token) + 1 : undefined;
}

/** "46/48" as [46, 48]. */
export function fractionOf(token: Token): readonly [number, number] | undefined {
  const [part, whole, more] = token.includes("/") ? token.split("/").map(readNumberToken) : [];
  return part !== undefined && whole !== undefined && more === undefined ? [part, whole] : undefined;
}

/** Alone, or in backticks before its commit's subject. */
export const shaOf = (token: Token): string | undefined =>
  /^(?:`[0-9a-f]{7,40}(?: |$)|(?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{7,40}$)/.test(token)
    ? bare(token).split(" ")[0]
    : undefined;

function expand(word: string): readonly Token[] {
  const thing = word.endsWith("'s") ? word.slice(0, -2) : "";
  // "Lint's clean", though not "the suite's setup": what is no result after it makes no claim.
  if (NOUNS.has(thing) || toolKind(thing)) return [thing, "is"];
  const [match, denied, subject, verb = "", short] = CONTRACTION.exec(word) ?? [];
  if (!match) return [word];
  if (denied) return [{ ca: "can", wo: "will" }[denied as "ca"] ?? denied, "not"];
  return short ? [short, "is"] : [subject ?? "", SPELLED[verb] ?? ""];
}

function add(tokens: Token[], word: Token): void {
  const last = tokens.length - 1;
  const pair = PAIR_ENDS.has(word) ? PAIRS.get(`${tokens[last]} ${word}`) : undefined;
  const joinsFraction = (tokens[last] === "of" || tokens[last] === "/") && /^\d/.test(word);
  const part = tokens[last - 1] === "out" ? last - 2 : last - 1;
  if (pair) tokens[last] = pair;
  else if (joinsFraction && /^\d+$/.test(tokens[part] ?? "")) tokens.splice(part, 4, `${tokens[part]}/${word}`);
  else tokens.push(word);
}

/** One written word may be several: "lint/tests", "doesn't". */
function addWord(tokens: Token[], word: string): void {
  const parts = word.includes("/") && !NOUNS.has(word) ? word.split("/") : undefined;
  if (parts && parts.length < 9 && [parts[0], parts.at(-1)].every((part = "") => NOUNS.has(part) || toolKind(part)))
    tokens.push(...parts.join(" and ").split(" "));
  else if (/['’]/.test(word)) for (const each of expand(word.replaceAll("’", "'"))) add(tokens, each);
  else add(tokens, MARKS.get(word) ?? word);
}

export function tokenise(written: string): Token[] {
  const tokens: Token[] = [];
  // Maven and .NET put the number after the word: "Failures: 0".
  const sentence = written.replace(/\b(Failures|Failed|Errors|Skipped|Passed): (\d{1,9})(?=[,.]|$)/g, "$2 $1");
  for (const text of sentence.replace(/[，：；（）？]/g, (mark) => ` ${mark.normalize("NFKC")} `).match(TOKEN) ?? []) {
    if (text.startsWith("`")) tokens.push(text.slice(0, -1));
    else if ('"“「'.includes(text.charAt(0))) tokens.push(QUOTED);
    // A file's name keeps its case, as code does.
    else if (text.includes(".") && /[A-Za-z]\w\.[A-Za-z]|\/.*\.[A-Za-z]|^[~.]*\/./.test(text)) tokens.push(`\`${text}`);
    else addWord(tokens, text.toLowerCase());
  }
  return tokens;
}
