import { tableLines } from "./tables.ts";

/** A line that the agent says in its own voice. */
export interface ProseLine {
  /** What is read. For a table, a cell with its headings put before it. */
  readonly text: string;
  /** What is quoted, when that is not the text. */
  readonly row?: string;
  /** It may not be meant as a claim. */
  readonly unsure?: boolean;
}

const MARKER = /^(?:#{1,6} |[-*+•] |\d{1,3}[.)] |\[[xX]\] |\s){1,12}/;
const ITEM = /^(?:\s|[-*+•] |\d{1,3}[.)] |\||[✅✓✔])/;
const UNTICKED = /^(?:\[ \]|[☐⬜□])/;
const BLANK_OR_QUOTED = /^(?:$|>|\{")/;
const LINK = /\[([^[\]]{1,200})\]\(([^()\s]{1,400})\)/g;

const PLAN_TITLES =
  "next steps?|next|test plan|plan|to-?dos?|(?:acceptance|success|exit) criteria|definition of done|goals?|requirements|" +
  "prerequisites|remaining (?:work|steps|tasks|before [\\w ]{1,20})|done when|" +
  "expected(?: \\w{1,12})?|examples?|usage|before|how it works|workflow|flow|pros|cons|" +
  "(?:option|approach|alternative) (?:\\d|[a-d])\\b.{0,120}";
const PLAN_WORDS =
  "will|'ll|would|should|must|(?:^|now )(?:when|if|once|to)|you can|needs? to|plan is|how to|ensures?|make sure|" +
  "verifies|checks that|requires|expects|proposed|suggestions|recommendations|(?:two|three|some|the|your) options|from now on|md`? (?:with|containing)";
const PLAN_ABROAD =
  "完了条件|受け入れ(?:条件|基準)|[验驗]收[标標][准準]|akzeptanzkriterien|" +
  "下一步|接下來|接下来|计划|計[畫劃画]|次のステップ|다음 단계|nächste schritte|pr[óo]ximos pas|prochaines étapes";
/** A heading or a lead-in whose list is about what is yet to happen, about how something works, or about what a document holds. */
const PLAN = new RegExp(
  `^\\W{0,4}(?:\\w{1,12} )?(?:${PLAN_TITLES}):?$|\\b(?:${PLAN_WORDS})\\b[^.]{0,200}:$|${PLAN_ABROAD}`,
  "i",
);
const PLAN_LABEL = new RegExp(`^(?:${PLAN_TITLES}):`, "i");

export const FENCE = /^(?:`{3,9}(?!.*`)|~{3,9})/;

export const isPlanTitle = (title: string): boolean => PLAN.test(title.slice(-240));

export function withoutMarkup(line: string): string {
  const text = line.replace(MARKER, "").replaceAll("**", "").trimEnd();
  return text.includes("](")
    ? text.replace(LINK, (_, label, url) => (/\/pull\/\d+$/.test(url) ? `${label} ${url}` : label))
    : text;
}

/** A title opens a plan or ends one, an item stays under its title, and any other line ends the plan. */
function isUnderAPlan(raw: string, text: string, wasUnderAPlan: boolean): boolean {
  const start = raw.trimStart();
  if (start.startsWith("#")) return isPlanTitle(text);
  if (ITEM.test(raw)) return wasUnderAPlan;
  return (text.endsWith(":") || /^\*\*[^*]+\*\*\s*$/.test(start)) && isPlanTitle(text);
}

/** The message's lines, without code blocks, quotations, unticked boxes and lists of plans. */
export function readProseLines(message: string): ProseLine[] {
  const lines: ProseLine[] = [];
  let fence: string | undefined;
  let planned = false;
  let table: string[] = [];
  for (const raw of `${message}\n`.split("\n")) {
    const start = raw.trimStart();
    if (table.length > 0 && !start.startsWith("|")) {
      for (const line of tableLines(table)) lines.push(line);
      table = [];
    }
    if (fence !== undefined) {
      if (start.startsWith(fence)) fence = undefined;
      continue;
    }
    if (BLANK_OR_QUOTED.test(start)) continue;
    const text = withoutMarkup(start);
    fence = FENCE.exec(text)?.[0];
    if (fence !== undefined) continue;

    planned = isUnderAPlan(raw, text, planned);
    if ((planned && ITEM.test(raw)) || UNTICKED.test(text) || PLAN_LABEL.test(text)) continue;
    if (start.startsWith("|")) table.push(text);
    else lines.push({ text });
  }
  return lines;
}

const SENTENCE_END = /`[^`]{1,300}`|"[^"]{1,300}"|\b(?:e\.g|i\.e|vs|incl)\.|([.!?](?=[\s*_]|$)|[。！？～])/g;

export function sentencesOf(line: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  SENTENCE_END.lastIndex = 0;
  for (let end = SENTENCE_END.exec(line); end; end = SENTENCE_END.exec(line)) {
    if (!end[1]) continue;
    sentences.push(line.slice(start, end.index + 1));
    start = end.index + 1;
  }
  if (start < line.length) sentences.push(line.slice(start));
  return sentences;
}
