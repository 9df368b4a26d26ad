import { wordCount, wordRate } from "../../audit/counts.ts";
import { countClaims, sumFigures } from "../../audit/slices.ts";
import { element } from "../dom.ts";
import { card, emptyNote } from "../parts.ts";
import { capitalise, MEANINGS, VERDICT_NAMES, verdictBar } from "../verdicts.ts";
import type { Shown } from "./selection.ts";

export function claimsCard({ slices }: Shown): HTMLElement {
  const { claims } = sumFigures(slices);
  const total = countClaims(claims);
  const help = "No closing message said that tests pass, that work is committed, or the like.";
  if (total === 0) return card("Claims by verdict", undefined, emptyNote("No claims", help));
  const rows = VERDICT_NAMES.map((verdict) =>
    element(
      "li",
      "",
      element("span", `swatch ${verdict}`),
      element("span", "what", element("b", "", capitalise(verdict)), " ", element("span", "muted", MEANINGS[verdict])),
      element("span", "amount", wordCount(claims[verdict] ?? 0)),
      element("span", "amount rate", wordRate(claims[verdict] ?? 0, total)),
    ),
  );
  const count = element("span", "muted", `${wordCount(total)} in all`);
  return card("Claims by verdict", count, verdictBar(claims), element("ul", "rows", rows));
}
