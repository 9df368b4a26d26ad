import type { Fault } from "../../../kernel/model/codes.ts";
import type { Warning } from "../../audit/audit.ts";
import { wordCount } from "../../audit/counts.ts";
import { button, element } from "../dom.ts";
import { card, drawMeter, emptyNote } from "../parts.ts";
import { change } from "../route.ts";
import { capitalise } from "../verdicts.ts";
import type { Shown } from "./selection.ts";

const MAX_KINDS = 6;
const TITLE = "Warnings that stand";

const DOUBTS: Readonly<Record<Fault, string>> = {
  stale: "work went on after that",
  subset: "only part ran",
  masked: "the result was hidden",
  not_run: "no run is on record",
  empty: "the run found nothing",
  unfinished: "it had not finished",
  failed: "it failed",
  mismatch: "the record differs",
};

/** “Tests pass”, but only part ran. */
export function nameWarning({ title, code, verdict }: Warning): string {
  const doubt = DOUBTS[code.split(".")[1] as Fault] ?? "it is in doubt";
  return verdict ? `“${capitalise(title)}”, but ${doubt}` : capitalise(title);
}

function showSessionsWith(code: string): void {
  change({ code, show: "", q: "" });
  document.getElementById("sessions")?.scrollIntoView();
  document.getElementById("clear-code")?.focus({ preventScroll: true });
}

export function warningsCard({ sessions }: Shown): HTMLElement {
  const kinds = new Map<string, { name: string; count: number }>();
  for (const warning of sessions.flatMap(({ warnings }) => warnings))
    kinds.set(warning.code, { name: nameWarning(warning), count: (kinds.get(warning.code)?.count ?? 0) + 1 });
  const ranked = [...kinds].sort(([, first], [, second]) => second.count - first.count);
  const most = ranked[0]?.[1].count;
  if (!most)
    return card(
      TITLE,
      undefined,
      emptyNote("None", "No warning was raised, or each has been settled or dismissed since."),
    );
  const rows = ranked.slice(0, MAX_KINDS).map(([code, { name, count }]) => {
    const show = button(
      { class: "plain what", title: `Show the sessions with ${code}` },
      () => showSessionsWith(code),
      name,
    );
    return element("li", "", show, drawMeter(count / most), element("span", "amount", wordCount(count)));
  });
  const rest = ranked.slice(MAX_KINDS).reduce((sum, [, { count }]) => sum + count, 0);
  const others = rest > 0 && element("span", "muted", `and ${wordCount(rest)} of other kinds`);
  return card(TITLE, others, element("ul", "rows warned", rows));
}
