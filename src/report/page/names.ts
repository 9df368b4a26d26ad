import { shortenProjects } from "../audit/project-names.ts";
import { noonOf, type Split } from "../audit/slices.ts";
import { nameHost } from "../hosts.ts";
import { audit } from "./data.ts";

export const SPLIT_NAMES: Readonly<Record<Split, string>> = {
  model: "Model",
  project: "Project",
  host: "Agent",
  week: "Week",
};

const formatter = (options: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat("en-GB", options);

export const SHORT_DATE = formatter({ day: "numeric", month: "short" });
export const DATE = formatter({ day: "numeric", month: "short", year: "numeric" });
export const MONTH = formatter({ month: "short", year: "numeric" });
export const MOMENT = formatter({ dateStyle: "medium", timeStyle: "short" });
export const TIME = formatter({ timeStyle: "medium" });

const PROJECTS = shortenProjects(audit.sessions.map(({ project }) => project));

/** A model, project, host or week, as a person would call it. */
export function nameGroup(split: Split, name: string): string {
  if (split === "week") return DATE.format(noonOf(name));
  if (split === "host") return nameHost(name, audit.hosts);
  return (split === "project" && PROJECTS.get(name)) || name;
}
