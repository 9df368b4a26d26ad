// The audit page's script: it draws whatever the address names, and keeps the reader's place.
import { type DomChild, element, fill } from "./dom.ts";
import { colophon, masthead } from "./frame.ts";
import { drawOverview } from "./overview/overview.ts";
import { emptyNote } from "./parts.ts";
import { REDRAW, type Route, readRoute } from "./route.ts";
import { sessionView } from "./session/session.ts";
import { idOfPlace } from "./session/turn.ts";

const main = element("main");
let drawing = new AbortController();
/** The session on show, and how far the overview was scrolled when the reader left it. */
let [openSession, overviewTop]: [string | undefined, number] = [undefined, 0];

const focus = (target: Element | null | undefined): void =>
  (target as HTMLElement | null)?.focus({ preventScroll: true });

function showPlace(route: Route): void {
  const place = document.getElementById(idOfPlace(route));
  if (place) place.scrollIntoView();
  else scrollTo(0, 0);
  focus(place?.querySelector("summary") ?? main.querySelector("h1"));
}

const failure = (error: unknown): DomChild => emptyNote("This browser could not unpack the session", String(error));

async function draw(): Promise<void> {
  const [route, left, focused] = [readRoute(), openSession, document.activeElement];
  const wasInView = main.contains(focused);
  if (!left) overviewTop = scrollY;
  drawing.abort();
  drawing = new AbortController();
  const { signal } = drawing;
  const view = route.session ? await sessionView(route).catch(failure) : drawOverview(route, signal);
  if (signal.aborted) return;
  fill(main, view);
  openSession = route.session;
  document.title = `${main.querySelector("h1")?.textContent ?? "Agent audit"} · smelltest`;
  if (route.session) return showPlace(route);
  scrollTo(0, overviewTop);
  const id = left ? `session-${left}` : focused?.id;
  if (left || wasInView) focus(document.getElementById(id ?? "") ?? main.querySelector("h1"));
}

history.scrollRestoration = "manual";
document.body.append(masthead(), main, colophon());
addEventListener("hashchange", draw);
addEventListener(REDRAW, draw);
addEventListener("beforeprint", () => main.querySelector(".gaps")?.setAttribute("open", ""));
draw();
