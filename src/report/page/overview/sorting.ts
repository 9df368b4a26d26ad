import { button, element } from "../dom.ts";
import { change, type Route } from "../route.ts";

export interface SortableColumn<T> {
  readonly title: string;
  readonly measure: (item: T) => number;
  readonly classes?: string;
}

/** A table's order, which the address holds under `name`. Largest first, and then the other way on a second press. */
export function readSorting<T>(
  name: "sort" | "rank",
  columns: Readonly<Record<string, SortableColumn<T>>>,
  route: Route,
  fallback: string,
) {
  const [named = "", direction] = (route[name] ?? "").split("-");
  const [chosen, isRising] = [Object.hasOwn(columns, named) ? named : fallback, direction === "up"];
  const heads = Object.entries(columns).map(([column, { title, classes = "number" }]) => {
    const isChosen = column === chosen;
    const sort = () => change({ [name]: isChosen && !isRising ? `${column}-up` : column });
    const state = isChosen && (isRising ? "ascending" : "descending");
    const control = button({ id: `${name}-${column}`, class: "plain" }, sort, title);
    return element("th", { scope: "col", class: classes, "aria-sort": state }, control);
  });
  const measure = columns[chosen]?.measure ?? (() => 0);
  return { heads, compare: (first: T, second: T) => (measure(second) - measure(first)) * (isRising ? -1 : 1) };
}
