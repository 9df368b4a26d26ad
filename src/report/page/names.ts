import type { Split } from "../audit/slices.ts";
import { noonOf } from "../audit/slices.ts";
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

const endOf = (path: string, names: number): string => path.split(/[\\/]/).filter(Boolean).slice(-names).join("/");

/** Each project by as much of the end of its path as tells it from the others. */
function shortenPaths(paths: readonly string[], names = 1): [string, string][] {
  const byEnd = new Map<string, string[]>();
  for (const path of paths) byEnd.set(endOf(path, names), [...(byEnd.get(endOf(path, names)) ?? []), path]);
  return [...byEnd].flatMap(([end, same]): [string, string][] => {
    if (same.length === 1) return same.map((path) => [path, end || path]);
    return names < 4 ? shortenPaths(same, names + 1) : same.map((path) => [path, path]);
  });
}

const PROJECTS = new Map(shortenPaths([...new Set(audit.sessions.map(({ project }) => project))]));

/** A model, project, host or week, as a person would call it. */
export function nameGroup(split: Split, name: string): string {
  if (split === "week") return DATE.format(noonOf(name));
  if (split === "host") return nameHost(name, audit.hosts);
  return (split === "project" && PROJECTS.get(name)) || name;
}
