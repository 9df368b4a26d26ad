// The pieces that several views are made of.
import { button, type DomChild, element, styled } from "./dom.ts";

export function card(title: string, tools: DomChild, ...body: DomChild[]): HTMLElement {
  const head = element("header", "", element("h2", "", title), tools);
  return element("section", { class: "card", "aria-label": title }, head, body);
}

/** A choice of one. The ids let the focus stay on it when the view is drawn again. */
export function tabs<T extends string>(
  label: string,
  options: readonly (readonly [T, string])[],
  chosen: T,
  choose: (option: T) => void,
): HTMLElement {
  const buttons = options.map(([option, text]) => {
    const id = `${label} ${option}`.toLowerCase().replaceAll(" ", "-");
    return button({ id, "aria-pressed": String(option === chosen) }, () => choose(option), text);
  });
  return element("div", { class: "tabs", role: "group", "aria-label": label }, buttons);
}

export const figure = (name: string, value: DomChild, note: DomChild): HTMLElement =>
  element("div", "", element("dt", "", name), element("dd", "value", value), element("dd", "remark", note));

export const drawMeter = (share: number): HTMLElement =>
  element("span", "meter", styled(element("span"), { width: `${share > 0 ? Math.max(share * 100, 1) : 0}%` }));

export const pill = (tone: string, text: string): HTMLElement => element("span", `pill ${tone}`, text);

export const emptyNote = (title: string, ...help: DomChild[]): HTMLElement =>
  element("div", "empty", element("strong", "", title), element("p", "", help));

/** Text that somebody else wrote. It keeps its own direction, and cannot turn its neighbours round. */
export const foreign = (text: string): HTMLElement => element("bdi", "", text);

/** One of smelltest's sentences, with what it puts in backticks set as code. */
export const prose = (text: string): DomChild[] =>
  text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element("code", "", part) : part));

export const dotted = (...parts: DomChild[]): HTMLElement =>
  element(
    "span",
    "dotted",
    parts.filter(Boolean).map((part) => element("span", "", part)),
  );

export const cell = (label: string, classes: string, ...children: DomChild[]): HTMLElement =>
  element("td", { class: classes, "data-label": label }, children);
