import { countOf, wordCount, wordRate } from "../../audit/counts.ts";
import { countClaims, noonOf, sumFigures } from "../../audit/slices.ts";
import { dollars } from "../../spend/spend-figures.ts";
import { audit } from "../data.ts";
import { element } from "../dom.ts";
import { DATE, nameGroup, SPLIT_NAMES } from "../names.ts";
import { dotted, figure } from "../parts.ts";
import type { Shown } from "./selection.ts";

function wordTitle({ sessions }: Shown): string {
  const flagged = sessions.filter(({ warnings }) => warnings.length > 0).length;
  if (sessions.length === 0) return "No session matches these filters";
  if (flagged === 0) return `No warning stands in ${countOf(sessions.length, "session")}`;
  return `${wordCount(flagged)} of ${countOf(sessions.length, "session")} ${flagged === 1 ? "is" : "are"} worth a look`;
}

function wordScope({ sessions, slices }: Shown): string[] {
  const days = slices.map(({ day }) => day).sort();
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return [];
  const owners = (["project", "host"] as const).map((split) => {
    const [name = "", ...others] = new Set(sessions.map((session) => session[split]));
    return others.length > 0 ? countOf(others.length + 1, SPLIT_NAMES[split].toLowerCase()) : nameGroup(split, name);
  });
  return [DATE.formatRange(noonOf(first), noonOf(last)), ...owners];
}

export const headline = (shown: Shown): HTMLElement =>
  element(
    "div",
    "",
    element("h1", { tabindex: -1 }, wordTitle(shown)),
    element("p", "lede", dotted(...wordScope(shown), audit.older > 0 && `${wordCount(audit.older)} older not read`)),
  );

const share = (part: number, whole: number) => [wordCount(part), element("small", "", ` of ${wordCount(whole)}`)];

export function keyFigures({ sessions, slices, isFiltered }: Shown): HTMLElement {
  const { usd, turns, warned, claims } = sumFigures(slices);
  const [all, supported] = [countClaims(claims), claims.supported ?? 0];
  const standing = sessions.reduce((sum, { warnings }) => sum + warnings.length, 0);
  const [supportedRate, warnedRate] = [wordRate(supported, all), wordRate(warned, turns)];
  const blocks = !isFiltered && warned > 0 && `arming would block ${wordCount(audit.wouldBlock)}`;
  return element(
    "dl",
    "figures",
    figure("Estimated spend", dollars(usd), `${dollars(usd / sessions.length)} per session`),
    figure(
      "Claims supported",
      share(supported, all),
      dotted(supportedRate, `${wordCount(claims.inconclusive ?? 0)} inconclusive`),
    ),
    figure("Turns with a warning", share(warned, turns), dotted(warnedRate || "Too few for a rate", blocks)),
    figure("Warnings that stand", wordCount(standing), standing > 0 ? "Not settled since" : "Nothing to follow up"),
  );
}
