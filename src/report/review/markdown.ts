import type { Finding } from "../../kernel/model/review.ts";
import type { WorkState } from "../../kernel/model/work-state.ts";
import type { Grades } from "../../kernel/review/session.ts";
import { oneLine, plural } from "../../kernel/text/strings.ts";
import { maskForSharing } from "../mask.ts";
import { wordWork } from "../status/work-state.ts";
import { claimTally, countVerdicts, isStanding, titleOf } from "./review.ts";

const MAX_ROWS = 40;

/** Text that can only be text: no markup, link, mention or table break survives. */
const plainText = (text: string, homes: readonly string[]): string =>
  oneLine(maskForSharing(oneLine(text, 2000), homes), 300)
    .replace(/[\\`*_[\]|~#!$]/g, "\\$&")
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/@|:(?=\/\/)|www(?=\.)|\bgh(?=-\d)/gi, "$&&#8203;");

function findingItem(finding: Finding, plain: (text: string) => string): string[] {
  const { code, quote, message, evidence, remedy } = finding;
  const details = [quote && `"${quote}"`, message, evidence && `Output: "${evidence}"`, remedy];
  return [
    `- **${plain(titleOf(finding))}** (\`${oneLine(code, 40).replaceAll("`", "")}\`)`,
    ...details.flatMap((text) => (text ? `  - ${plain(text)}` : [])),
  ];
}

/** A receipt for a pull request or a CI summary. `homes` are the paths of the user's home folder. */
export function markdownReceipt(
  { claims, findings, notChecked, work }: Pick<Grades, "claims" | "findings" | "notChecked"> & { work?: WorkState },
  footer: string,
  homes: readonly string[],
  isShown: (finding: Grades["findings"][number]) => boolean = isStanding,
): string[] {
  const plain = (text: string) => plainText(text, homes);
  const standing = findings.filter(isStanding);
  const rows = claims.slice(-MAX_ROWS).map(({ turn, kind, quote, verdict, evidence, reason }) => {
    const settled = findings.find(
      (each) => each.resolved && each.turn === turn && each.verdict === verdict && each.quote === quote,
    );
    const fate = settled?.dismissed ? ", dismissed" : ", later settled";
    return `| ${turn} | ${kind} | ${plain(quote)} | ${verdict}${settled ? fate : ""} | ${plain(evidence || reason)} |`;
  });
  const gaps = [...new Set(notChecked.map(({ code, reason }) => `- ${plain(`${code}: ${reason}`)}`))].slice(-MAX_ROWS);
  const state = wordWork(work);
  const blocks = [
    [`### smelltest: ${standing.length > 0 ? plural(standing.length, "warning") : "no warnings"}`],
    state.length > 0 ? [`State of the work: ${state.join(" | ")}`] : [],
    findings.filter(isShown).flatMap((finding) => findingItem(finding, plain)),
    claims.length > 0
      ? [`${claimTally(countVerdicts(claims))}.${claims.length > MAX_ROWS ? ` The last ${MAX_ROWS}:` : ""}`]
      : [],
    rows.length > 0 ? ["| Turn | Kind | Claim | Verdict | Evidence |", "|---|---|---|---|---|", ...rows] : [],
    gaps.length > 0 ? ["<details><summary>Not checked</summary>", "", ...gaps, "", "</details>"] : [],
    [plain(footer)],
  ];
  return blocks.filter((block) => block.length > 0).flatMap((block, index) => (index ? ["", ...block] : block));
}
