// What stands around every view.
import { audit } from "./data.ts";
import { button, element } from "./dom.ts";
import { MOMENT } from "./names.ts";
import { dotted, pill } from "./parts.ts";

/** The theme follows the system's until the reader chooses one. */
function themeSwitch(): HTMLElement {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const { classList } = document.documentElement;
  const control = button({ class: "outline" }, () => setDark(!classList.contains("dark")));
  function setDark(isDark: boolean): void {
    classList.toggle("dark", isDark);
    control.textContent = isDark ? "Light" : "Dark";
    control.setAttribute("aria-label", `Use the ${isDark ? "light" : "dark"} theme`);
  }
  system.addEventListener("change", ({ matches }) => setDark(matches));
  setDark(system.matches);
  return control;
}

export const masthead = (): HTMLElement =>
  element(
    "header",
    "masthead",
    element("a", { class: "brand", href: "#" }, element("span", "logo"), "smelltest"),
    element("span", "muted subject", "Agent audit"),
    audit.isSample && pill("note", "Sample data"),
    element(
      "div",
      "tools",
      themeSwitch(),
      button({ class: "outline" }, () => print(), "Print"),
    ),
  );

export const colophon = (): HTMLElement =>
  element(
    "footer",
    "colophon",
    element(
      "p",
      "",
      "A claim is something that an agent said of its finished work, such as “all tests pass”. Each is set against the ",
      "commands and edits in its transcript, by rules and with no model. A session is worth a look while a warning in ",
      "it stands. Sessions count whole, and what a fork inherited counts once. Secrets and home folders are masked.",
    ),
    element(
      "p",
      "",
      dotted(`smelltest ${audit.version}`, MOMENT.format(audit.madeAt), `Read from ${audit.lookedIn}`, audit.period),
    ),
  );
