// All of the page's state is in its address, so any view can be linked to and survives a reload.

type Name =
  | "project"
  | "model"
  | "host"
  | "chart"
  | "by"
  | "rank"
  | "show"
  | "code"
  | "q"
  | "sort"
  | "session"
  | "turn"
  | "claim";

/** "" takes a name out. */
export type Route = Readonly<Partial<Record<Name, string>>>;

export const readRoute = (): Route => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export function linkTo(changes: Route): string {
  const kept = Object.entries({ ...readRoute(), ...changes }).filter(([, value]) => value);
  return `#${new URLSearchParams(kept)}`;
}

/** Notes what a view has already shown by itself. */
export const remember = (changes: Route): void => history.replaceState(null, "", linkTo(changes));

export const REDRAW = "redraw";

/** Changes the present view, and adds no step for the Back button. */
export function change(changes: Route): void {
  remember(changes);
  dispatchEvent(new Event(REDRAW));
}

/** The option that the address names, or else the first. */
export const pick = <T extends string>(options: readonly [T, ...T[]], named: string | undefined): T =>
  options.find((option) => option === named) ?? options[0];
