import type { AuditSession } from "../../audit/audit.ts";
import { wordCount } from "../../audit/counts.ts";
import { countClaims } from "../../audit/slices.ts";
import { dollars } from "../../spend/spend-figures.ts";
import { audit, unpackTurns } from "../data.ts";
import { type DomChild, element } from "../dom.ts";
import { MOMENT, nameGroup } from "../names.ts";
import { card, dotted, emptyNote, figure, foreign } from "../parts.ts";
import { linkTo, type Route } from "../route.ts";
import { verdictBar } from "../verdicts.ts";
import { turnItem } from "./turn.ts";

function sessionFigures({ key, turns, usd, claims, warnings }: AuditSession): HTMLElement {
  const firstByTurn = warnings.filter(({ turn }, index) => turn !== warnings[index - 1]?.turn);
  const links = firstByTurn.map(({ turn, entry }) =>
    element("a", { href: linkTo({ session: key, turn: String(turn), claim: String(entry + 1) }) }, `Turn ${turn}`),
  );
  const supported = [wordCount(claims.supported ?? 0), element("small", "", ` of ${wordCount(countClaims(claims))}`)];
  return element(
    "dl",
    "figures",
    figure("Estimated spend", dollars(usd), "With its subagents"),
    figure("Claims supported", supported, verdictBar(claims)),
    figure("Turns", wordCount(turns), "Each from an input to a stop"),
    figure(
      "Warnings that stand",
      wordCount(warnings.length),
      links.length > 0 ? dotted(...links) : "Nothing to follow up",
    ),
  );
}

export async function sessionView(route: Route): Promise<DomChild> {
  const href = linkTo({ session: "", turn: "", claim: "" });
  const back = element("nav", "back", element("a", { href }, "← All sessions"));
  const session = audit.sessions.find(({ key }) => key === route.session);
  if (!session) {
    const help = element("p", "", "The link may be from a page of another period or project.");
    return [
      back,
      element("section", "card nothing", element("h1", { tabindex: -1 }, "That session is not in this page"), help),
    ];
  }
  const { id, prompt, project, host, model, startedAt } = session;
  const turns = await unpackTurns(session);
  const items = turns.map((turn) => turnItem(turns, turn, route));
  const about = [MOMENT.format(startedAt), foreign(project), nameGroup("host", host), foreign(model)];
  return [
    back,
    element(
      "div",
      "session-head",
      element("h1", { tabindex: -1 }, foreign(prompt || "A session with no prompt")),
      element("p", "lede", dotted(...about, element("span", "code", id))),
    ),
    sessionFigures(session),
    card(
      "Turns",
      element("span", "muted hint", "Open a claim for the timeline behind it"),
      items.length > 0
        ? element("ol", "turns", items)
        : emptyNote("No turns", "The agent never replied in this session."),
    ),
  ];
}
