import type { AuditEntry, AuditTurn, WarningStanding } from "../../audit/audit.ts";
import { countOf } from "../../audit/counts.ts";
import { disclosure, element } from "../dom.ts";
import { MOMENT } from "../names.ts";
import { dotted, foreign, pill } from "../parts.ts";
import { type Route, remember } from "../route.ts";
import { capitalise } from "../verdicts.ts";
import { omittedPoint, stepPoint } from "./steps.ts";
import { timeline, toneOf } from "./timeline.ts";

const STANDINGS: Readonly<Record<WarningStanding, string>> = {
  stands: "Warning",
  settled: "Settled",
  dismissed: "Dismissed",
  note: "Note",
};

export const idOfPlace = ({ turn, claim }: Route): string => (claim ? `turn-${turn}-claim-${claim}` : `turn-${turn}`);

function entryRow(
  turns: readonly AuditTurn[],
  own: AuditTurn,
  entry: AuditEntry,
  index: number,
  route: Route,
): HTMLElement {
  const { title, verdict, quote, standing, code, reason } = entry;
  const place = { turn: String(own.turn), claim: String(index + 1) };
  const id = idOfPlace(place);
  const said = verdict && quote ? element("q", "", foreign(quote)) : reason.replaceAll("`", "");
  const summary = [
    pill(toneOf(entry), verdict ?? "finding"),
    element("span", "what", element("b", "", capitalise(title)), " ", element("span", "muted", said)),
    standing && element("span", "standing", element("span", "code", code), pill(standing, STANDINGS[standing])),
  ];
  const open = route.claim ? id === idOfPlace(route) : standing === "stands";
  const row = disclosure({ id, class: "entry", open }, summary, () => timeline(turns, own, entry));
  row.firstElementChild?.addEventListener("click", () => remember(row.open ? { turn: "", claim: "" } : place));
  return row;
}

function work(turn: AuditTurn): HTMLElement {
  const { at, toolCalls, edits, runs, steps } = turn;
  const counts = dotted(
    at > 0 && MOMENT.format(at * 1000),
    toolCalls > 0 ? countOf(toolCalls, "tool call") : "no tool call",
    edits > 0 && countOf(edits, "edit"),
    runs > 0 && countOf(runs, "run"),
  );
  if (steps.length === 0) return element("p", "work", counts);
  const points = () => [omittedPoint(turn), steps.map((step) => stepPoint(step, Number.POSITIVE_INFINITY))];
  return disclosure({ class: "work" }, counts, () => element("ol", "timeline", points()));
}

export function turnItem(turns: readonly AuditTurn[], turn: AuditTurn, route: Route): HTMLElement {
  const entries = turn.entries.map((entry, index) => entryRow(turns, turn, entry, index, route));
  const prompt = turn.prompt ? foreign(turn.prompt) : element("span", "muted", "Goes on without a new prompt");
  return element(
    "li",
    { id: idOfPlace({ turn: String(turn.turn) }) },
    element("span", "turn-number", String(turn.turn)),
    element("div", "", element("h3", "", prompt), work(turn), entries.length > 0 && element("div", "entries", entries)),
  );
}
