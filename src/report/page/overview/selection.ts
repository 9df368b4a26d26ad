import type { AuditSession } from "../../audit/audit.ts";
import { groupSlices, nameSlice, type Slice } from "../../audit/slices.ts";
import { audit } from "../data.ts";
import { button, element } from "../dom.ts";
import { nameGroup, SPLIT_NAMES } from "../names.ts";
import { change, type Route } from "../route.ts";

const FILTERS = ["project", "model", "host"] as const;
type Filter = (typeof FILTERS)[number];

/** What the filters leave. Every part of the overview shows only this. */
export interface Shown {
  readonly sessions: readonly AuditSession[];
  readonly slices: readonly Slice[];
  readonly isFiltered: boolean;
}

export function applyFilters(route: Route): Shown {
  const active = FILTERS.filter((filter) => route[filter]);
  const slices = audit.slices.filter((slice) =>
    active.every((filter) => nameSlice(slice, filter, audit.sessions) === route[filter]),
  );
  const places = new Set(slices.map(({ session }) => session));
  return { slices, sessions: audit.sessions.filter((_, index) => places.has(index)), isFiltered: active.length > 0 };
}

function filterMenu(filter: Filter, chosen = ""): HTMLElement | undefined {
  const present = groupSlices(audit.slices, filter, audit.sessions).map(({ name }) => name);
  if (present.length < 2 && !chosen) return undefined;
  const options = [...new Set([...present, chosen])]
    .filter(Boolean)
    .map((name) => [name, nameGroup(filter, name)] as const)
    .sort(([, first], [, second]) => first.localeCompare(second));
  const menu = element(
    "select",
    { id: `filter-${filter}`, class: chosen && "active", "aria-label": SPLIT_NAMES[filter] },
    [["", `All ${SPLIT_NAMES[filter].toLowerCase()}s`] as const, ...options].map(([value, text]) =>
      element("option", { value, selected: value === chosen }, text),
    ),
  );
  menu.addEventListener("change", () => change({ [filter]: menu.value }));
  return menu;
}

export function filterBar(route: Route, { isFiltered }: Shown): HTMLElement {
  const clear = () => change({ project: "", model: "", host: "" });
  return element(
    "div",
    { class: "filters", role: "group", "aria-label": "Filters" },
    FILTERS.map((filter) => filterMenu(filter, route[filter])),
    isFiltered && button({ class: "plain" }, clear, "Clear filters"),
  );
}
