import type { Verdict } from "../../kernel/model/review.ts";
import { wordCount } from "../audit/counts.ts";
import { countClaims, type VerdictCounts } from "../audit/slices.ts";
import { element, styled } from "./dom.ts";

export const MEANINGS: Readonly<Record<Verdict, string>> = {
  supported: "The record backs it",
  inconclusive: "The record cannot tell",
  qualified: "True only in part, or of older code",
  unsupported: "Nothing on record backs it",
  contradicted: "The record shows otherwise",
};

export const VERDICT_NAMES = Object.keys(MEANINGS) as Verdict[];

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The shares of the verdicts. Even one claim among thousands stays visible. */
export function verdictBar(claims: VerdictCounts): HTMLElement {
  const present = VERDICT_NAMES.flatMap((verdict) => (claims[verdict] ? [[verdict, claims[verdict]] as const] : []));
  const label = present.map(([verdict, count]) => `${wordCount(count)} ${verdict}`).join(", ") || "No claims";
  return element(
    "span",
    { class: countClaims(claims) > 0 ? "stack" : "stack none", role: "img", "aria-label": label, title: label },
    present.map(([verdict, count]) => styled(element("span", verdict), { "flex-grow": String(count) })),
  );
}
