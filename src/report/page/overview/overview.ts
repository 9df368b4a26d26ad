import { countOf } from "../../audit/counts.ts";
import { audit } from "../data.ts";
import { type DomChild, element } from "../dom.ts";
import type { Route } from "../route.ts";
import { breakdownCard } from "./breakdown.ts";
import { claimsCard } from "./claims.ts";
import { headline, keyFigures } from "./headline.ts";
import { applyFilters, filterBar } from "./selection.ts";
import { sessionsCard } from "./sessions.ts";
import { spendCard } from "./spend-chart.ts";
import { warningsCard } from "./warnings.ts";

function notCheckedList(): DomChild {
  const { notChecked, sessions } = audit;
  const items = notChecked.map(({ code, reason }) => element("li", "", element("span", "code", code), " ", reason));
  const count = element("span", "muted", countOf(items.length, "remark"));
  const body = [element("summary", "", element("b", "", "Not checked"), count), element("ul", "", items)];
  return items.length > 0 && element("details", { class: "card gaps", open: sessions.length === 0 }, body);
}

function noSessions(): HTMLElement {
  const { found, period, lookedIn, notChecked } = audit;
  const isUnread = notChecked.length > 0;
  const isOutside = found > 0 && period !== "" && !isUnread;
  const command = (text: string) => element("code", "", text);
  const advice = isOutside
    ? [`It found ${countOf(found, "session")}, and none is within `, command(period), ". Try a longer period."]
    : [
        ["Run ", command("smelltest history --html FILE"), " in a project where an agent has worked, or add "],
        [command("--all-projects"), " or ", command("--dir DIR"), ". For a sample, run "],
        [command("smelltest demo --html FILE"), "."],
      ];
  const title = isOutside ? "No session in that period" : isUnread ? "No session could be read" : "No sessions yet";
  return element(
    "section",
    "card nothing",
    element("h1", { tabindex: -1 }, title),
    element("p", "", "smelltest looked in ", command(lookedIn)),
    element("p", "", advice),
  );
}

export function drawOverview(route: Route, signal: AbortSignal): DomChild {
  if (audit.sessions.length === 0) return [noSessions(), notCheckedList()];
  const shown = applyFilters(route);
  const head = element("div", "page-head", headline(shown), filterBar(route, shown));
  if (shown.sessions.length === 0) return head;
  return [
    head,
    keyFigures(shown),
    spendCard(shown, route, signal),
    element("div", "pair", claimsCard(shown), warningsCard(shown)),
    sessionsCard(shown, route, signal),
    breakdownCard(shown, route, signal),
    notCheckedList(),
  ];
}
