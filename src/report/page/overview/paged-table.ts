import { wordCount } from "../../audit/counts.ts";
import { button, element } from "../dom.ts";

const MORE_ROWS = 100;

interface Table<T> {
  readonly name: string;
  readonly heads: readonly HTMLElement[];
  readonly items: readonly T[];
  readonly row: (item: T) => HTMLElement;
  /** How many rows it starts with. */
  readonly first: number;
  readonly signal: AbortSignal;
}

/** How far each table has been opened, so that it is as long when the reader comes back to it. */
const opened = new Map<string, number>();

/** A table that grows on request, and for paper. */
export function pagedTable<T>({ name, heads, items, row, first, signal }: Table<T>): HTMLElement {
  const body = element("tbody");
  const count = element("span", "muted");
  const more = button({ class: "outline" }, onMore, "Show more");
  const foot = element("div", "more", count, more);

  function showUpTo(length: number): void {
    body.append(...items.slice(body.childElementCount, length).map(row));
    count.textContent = `${wordCount(body.childElementCount)} of ${wordCount(items.length)}`;
    foot.hidden = body.childElementCount === items.length;
  }

  function onMore(): void {
    const next = body.childElementCount;
    opened.set(name, next + MORE_ROWS);
    showUpTo(next + MORE_ROWS);
    body.children[next]?.querySelector<HTMLElement>("a, button")?.focus({ preventScroll: true });
  }

  showUpTo(opened.get(name) ?? first);
  addEventListener("beforeprint", () => showUpTo(MORE_ROWS), { signal });
  return element("div", "", element("table", name, element("thead", "", element("tr", "", heads)), body), foot);
}
