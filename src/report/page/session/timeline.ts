import type { AuditEntry, AuditTurn } from "../../audit/audit.ts";
import { countOf } from "../../audit/counts.ts";
import { button, type DomChild, element } from "../dom.ts";
import { foreign, prose } from "../parts.ts";
import { capitalise, MEANINGS } from "../verdicts.ts";
import { omittedPoint, point, promptPoint, stepPoint } from "./steps.ts";

/** The latest steps are always in view, and so is any that the verdict rests on. */
const LATEST_STEPS = 7;
const MIN_FOLDED = 3;

interface Row {
  readonly draw: () => HTMLElement | undefined;
  readonly isStep: boolean;
  readonly isKey: boolean;
}

/** From the user's last prompt, or from the earliest step that the verdict rests on, up to the claim. */
function listRows(turns: readonly AuditTurn[], own: AuditTurn, { cites }: AuditEntry): Row[] {
  const before = turns.slice(0, turns.indexOf(own) + 1);
  const isCitedIn = ({ steps }: AuditTurn) => steps.some(({ seq }) => cites.includes(seq));
  const asked = Math.max(
    0,
    before.findLastIndex(({ prompt }) => prompt),
  );
  const span = before.slice(before.findIndex((turn, index) => index === asked || isCitedIn(turn)));
  const latest = new Set(span.flatMap(({ steps }) => steps).slice(-LATEST_STEPS));
  return span.flatMap((turn) => [
    {
      draw: () => promptPoint(turn),
      isStep: false,
      isKey: turn === own || turn === before[asked] || isCitedIn(turn) || turn.steps.some((step) => latest.has(step)),
    },
    { draw: () => omittedPoint(turn), isStep: false, isKey: false },
    ...turn.steps.map((step) => {
      const isCited = cites.includes(step.seq);
      return { draw: () => stepPoint(step, own.turn, isCited), isStep: true, isKey: isCited || latest.has(step) };
    }),
  ]);
}

function fold(rows: readonly Row[]): DomChild {
  const drawAll = () => rows.flatMap(({ draw }) => draw() ?? []);
  const steps = rows.filter(({ isStep }) => isStep).length;
  if (steps < MIN_FOLDED && rows.length <= 2 * MIN_FOLDED) return drawAll();
  function unfold(): void {
    const points = drawAll();
    folded.replaceWith(...points);
    points[0]?.setAttribute("tabindex", "-1");
    points[0]?.focus({ preventScroll: true });
  }
  const label = steps > 0 ? `Show ${countOf(steps, "more step")}` : "Show the turns between";
  const folded = point("gap", undefined, button({ class: "plain" }, unfold, label));
  return folded;
}

function drawRows(rows: readonly Row[]): DomChild[] {
  const between: Row[] = [];
  const points = rows.flatMap((row) => {
    if (row.isKey) return [fold(between.splice(0)), row.draw()];
    between.push(row);
    return [];
  });
  return [points, fold(between)];
}

function verdictPoint({ verdict, standing, reason, evidence, remedy, trace }: AuditEntry, tone: string): HTMLElement {
  const title = verdict ? `${capitalise(verdict)}: ${MEANINGS[verdict].toLowerCase()}` : "What the record shows";
  const doubts = trace.map((line) => element("span", "code", line));
  const facts = [
    ["To settle it", remedy?.startsWith("Run: ") ? ["Run ", element("code", "", remedy.slice(5))] : remedy],
    ["Since then", standing === "settled" && "It has been settled, and no longer stands."],
    ["Since then", standing === "dismissed" && "The user dismissed it. The overview lists that under “Not checked”."],
    ["Weight", standing === "note" && "A note, which interrupts nobody and is not counted as a warning."],
    ["Trace", doubts.length > 0 ? doubts : verdict === "supported" && "No rule doubted this claim."],
  ] as const;
  const list = facts.map(([name, value]) => value && [element("dt", "", name), element("dd", "", value)]);
  const body = [element("b", "", title), element("p", "", prose(reason)), evidence && element("samp", "", evidence)];
  return point(`verdict ${tone}`, undefined, body, element("dl", "", list));
}

export const toneOf = ({ verdict, standing }: AuditEntry): string =>
  verdict ?? (standing === "note" ? "inconclusive" : "unsupported");

/** What led up to a claim, the claim, and the verdict with its reasons. */
export function timeline(turns: readonly AuditTurn[], own: AuditTurn, entry: AuditEntry): HTMLElement {
  const rows = listRows(turns, own, entry);
  const idle =
    !rows.some(({ isStep }) => isStep) && element("p", "muted", "No edit and no run of a check is on record here");
  const quote =
    entry.quote && element("p", "", element("span", "verb", "Said"), " ", element("q", "", foreign(entry.quote)));
  return element(
    "ol",
    { class: "timeline", "aria-label": "Timeline" },
    drawRows(rows),
    idle && point("gap", undefined, idle),
    quote && point("said", own.at, quote),
    verdictPoint(entry, toneOf(entry)),
  );
}
