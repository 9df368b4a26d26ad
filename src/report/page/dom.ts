// The only way that elements are made. A string is always a text node, so nothing from a transcript is ever parsed.

export type DomChild = Node | string | false | undefined | readonly DomChild[];
type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

const flatten = (children: readonly DomChild[]): (Node | string)[] =>
  children.flatMap((child) => (Array.isArray(child) ? flatten(child) : (child as Node | string) || []));

/** `attributes` may be just the classes. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | string = "",
  ...children: DomChild[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  const all = typeof attributes === "string" ? { class: attributes || undefined } : attributes;
  for (const [name, value] of Object.entries(all))
    if (value !== undefined && value !== false) made.setAttribute(name, value === true ? "" : String(value));
  made.append(...flatten(children));
  return made;
}

export const fill = (parent: Element, ...children: DomChild[]): void => parent.replaceChildren(...flatten(children));

export function button(attributes: Attributes, onClick: () => void, ...children: DomChild[]): HTMLButtonElement {
  const made = element("button", { type: "button", ...attributes }, children);
  made.addEventListener("click", onClick);
  return made;
}

/** The policy allows no style attribute, but a script may set properties. */
export function styled<T extends HTMLElement>(target: T, properties: Readonly<Record<string, string>>): T {
  for (const [name, value] of Object.entries(properties)) target.style.setProperty(name, value);
  return target;
}

/** Its body is made when it is first opened. */
export function disclosure(attributes: Attributes, summary: DomChild, makeBody: () => DomChild): HTMLDetailsElement {
  const made = element("details", attributes, element("summary", "", summary));
  function complete(): void {
    if (made.open && made.childElementCount === 1) made.append(...flatten([makeBody()]));
  }
  made.addEventListener("toggle", complete);
  complete();
  return made;
}
