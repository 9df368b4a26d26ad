import type { AuditSession, Warning } from "../../audit/audit.ts";
import { countOf, wordCount } from "../../audit/counts.ts";
import { countClaims } from "../../audit/slices.ts";
import { dollars } from "../../spend/spend-figures.ts";
import { button, element, fill } from "../dom.ts";
import { DATE, nameGroup } from "../names.ts";
import { card, cell, dotted, emptyNote, foreign, pill, prose, tabs } from "../parts.ts";
import { change, linkTo, pick, type Route, readRoute, remember } from "../route.ts";
import { verdictBar } from "../verdicts.ts";
import { findSessions } from "./find-sessions.ts";
import { pagedTable } from "./paged-table.ts";
import type { Shown } from "./selection.ts";
import { readSorting, type SortableColumn } from "./sorting.ts";
import { nameWarning } from "./warnings.ts";

const FIRST_ROWS = 15;
const COLUMNS: Readonly<Record<string, SortableColumn<AuditSession>>> = {
  warnings: { title: "Warnings", measure: ({ warnings }) => warnings.length },
  started: { title: "Started", measure: ({ startedAt }) => startedAt },
  turns: { title: "Turns", measure: ({ turns }) => turns },
  claims: { title: "Claims", measure: ({ claims }) => countClaims(claims) },
  spend: { title: "Spend", measure: ({ usd }) => usd },
};

function warningLink(key: string, warning: Warning): HTMLElement {
  const href = linkTo({ session: key, turn: String(warning.turn), claim: String(warning.entry + 1) });
  const name = element("b", warning.verdict ?? "unsupported", nameWarning(warning));
  return element("a", { class: "warning", href }, name, " ", prose(warning.reason));
}

function sessionRow(session: AuditSession, code: string | undefined): HTMLElement {
  const { key, prompt, project, host, model, warnings, startedAt, turns, claims, usd } = session;
  const latest = warnings.findLast((warning) => !code || warning.code === code);
  const link = { class: "title", id: `session-${key}`, href: linkTo({ session: key }) };
  const head = [
    element("a", link, foreign(prompt || "A session with no prompt")),
    dotted(foreign(nameGroup("project", project)), nameGroup("host", host), foreign(model)),
    latest && warningLink(key, latest),
  ];
  return element(
    "tr",
    "",
    element("th", { scope: "row" }, head),
    cell("Warnings", "number", warnings.length > 0 ? pill("stands", wordCount(warnings.length)) : "0"),
    cell("Started", "number", DATE.format(startedAt)),
    cell("Turns", "number", wordCount(turns)),
    cell("Claims", "number", wordCount(countClaims(claims)), verdictBar(claims)),
    cell("Spend", "number", dollars(usd)),
  );
}

function nothingFound(elsewhere: number, route: Route): HTMLElement {
  const showAll = button({ class: "outline" }, () => change({ show: "all" }), `Show ${countOf(elsewhere, "session")}`);
  if (elsewhere > 0)
    return emptyNote(route.q ? "No session that is worth a look matches" : "No session is worth a look", showAll);
  return emptyNote("No session matches", "The search reads first prompts, warnings, projects, models, agents and ids.");
}

export function sessionsCard({ sessions }: Shown, route: Route, signal: AbortSignal): HTMLElement {
  const isFlagged = ({ warnings }: AuditSession) => warnings.length > 0;
  const flagged = sessions.filter(isFlagged).length;
  const show = pick(flagged > 0 ? ["flagged", "all"] : ["all", "flagged"], route.show);
  const [list, status] = [element("div"), element("span", { class: "muted", role: "status" })];

  function drawList(): void {
    const now = readRoute();
    const sorting = readSorting("sort", COLUMNS, now, "warnings");
    const heads = [element("th", { scope: "col" }, "Session"), ...sorting.heads];
    const found = findSessions(sessions, now).sort(sorting.compare);
    const items = show === "all" ? found : found.filter(isFlagged);
    const row = (session: AuditSession) => sessionRow(session, now.code);
    const table = { name: "sessions", heads, items, row, first: FIRST_ROWS, signal };
    fill(list, items.length > 0 ? pagedTable(table) : nothingFound(found.length, now));
    status.textContent = now.q || now.code ? `${wordCount(items.length)} found` : "";
  }

  const words = { placeholder: "Search prompts, warnings, projects", "aria-label": "Search sessions" };
  const search = element("input", { id: "search", type: "search", value: route.q, ...words });
  search.addEventListener("input", () => {
    remember({ q: search.value });
    drawList();
  });
  drawList();
  const options = [
    ["flagged", `Worth a look (${wordCount(flagged)})`],
    ["all", `All (${wordCount(sessions.length)})`],
  ] as const;
  const clear = { id: "clear-code", class: "outline", "aria-label": `Stop showing only ${route.code}` };
  const chip = route.code && button(clear, () => change({ code: "" }), `${route.code} ×`);
  const choice = tabs("Show sessions", options, show, (option) => change({ show: option }));
  const section = card("Sessions", choice, element("div", "search", search, chip, status), list);
  section.id = "sessions";
  return section;
}
