import type { Outcome } from "../../../kernel/model/facts.ts";
import { isCheckKind } from "../../../kernel/model/review.ts";
import type { AuditTurn } from "../../audit/audit.ts";
import { countOf } from "../../audit/counts.ts";
import type { EditStep, RunStep, TimelineStep } from "../../audit/record.ts";
import { type DomChild, element } from "../dom.ts";
import { TIME } from "../names.ts";
import { foreign, pill, prose } from "../parts.ts";

const OUTCOMES: Readonly<Record<Outcome, readonly [tone: string, text: string]>> = {
  passed: ["supported", "passed"],
  failed: ["contradicted", "failed"],
  empty: ["qualified", "found nothing"],
  unfinished: ["qualified", "unfinished"],
  masked: ["qualified", "result hidden"],
  unknown: ["inconclusive", "result unknown"],
};

const CHANGES: Readonly<Record<EditStep["status"], string>> = {
  added: "Created",
  modified: "Edited",
  deleted: "Deleted",
  renamed: "Renamed",
};

/** One point on the line. `at` is in seconds. */
export const point = (classes: string, at: number | undefined, ...body: DomChild[]): HTMLElement =>
  element("li", classes, element("time", "", at ? TIME.format(at * 1000) : ""), element("div", "", body));

const verb = (text: string): HTMLElement => element("span", "verb", text);

function describeRun(run: RunStep, asOf: number): [string, DomChild] {
  const { outcome, output } = run.later && run.later.turn <= asOf ? run.later : run;
  const [tone, text] = OUTCOMES[outcome];
  const place = run.dir && element("span", "muted", "in ", foreign(run.dir));
  const head = [verb(run.byUser ? "The user ran" : "Ran"), element("code", "", run.command), place];
  const isDone = outcome === "passed" && !isCheckKind(run.kind) && run.kind !== "ci";
  const line = element("p", "line", head, pill(tone, `${run.kind} ${isDone ? "succeeded" : text}`));
  return [`run ${tone}`, [line, output && element("samp", "", output)]];
}

function describeEdit({ path, status, lines, by }: EditStep): [string, DomChild] {
  const size = lines && element("span", "size", element("ins", "", `+${lines[0]}`), element("del", "", `−${lines[1]}`));
  const file = path ? element("code", "", path) : "the code";
  return ["edit", element("p", "line", verb(by ? `${by} changed` : CHANGES[status]), file, size)];
}

function describeStep(step: TimelineStep, asOf: number): [string, DomChild] {
  if (step.is === "run") return describeRun(step, asOf);
  return step.is === "edit" ? describeEdit(step) : ["unread", element("p", "", prose(step.text))];
}

/** A step as it was known at the end of turn `asOf`. */
export function stepPoint(step: TimelineStep, asOf: number, isCited = false): HTMLElement {
  const [classes, body] = describeStep(step, asOf);
  const mark = isCited && element("p", "cite", "The verdict rests on this");
  return point(isCited ? `${classes} cited` : classes, step.at, body, mark);
}

export const promptPoint = ({ turn, prompt }: AuditTurn): HTMLElement =>
  point("prompt", undefined, element("p", "", verb(`Turn ${turn}`), " ", foreign(prompt)));

/** Says so if the page holds only some of a turn's steps. */
export function omittedPoint({ edits, runs, steps }: AuditTurn): HTMLElement | undefined {
  const omitted = edits + runs - steps.filter(({ is }) => is !== "unread").length;
  const text = `${countOf(omitted, "earlier step")} of this turn ${omitted === 1 ? "is" : "are"} not in this page`;
  return omitted > 0 ? point("gap", undefined, element("p", "muted", text)) : undefined;
}
