import type { AuditSession } from "../../audit/audit.ts";
import { countClaims } from "../../audit/slices.ts";
import { nameGroup } from "../names.ts";
import { pick, type Route } from "../route.ts";

const MEASURES = {
  warnings: ({ warnings }: AuditSession) => warnings.length,
  started: ({ startedAt }: AuditSession) => startedAt,
  turns: ({ turns }: AuditSession) => turns,
  claims: ({ claims }: AuditSession) => countClaims(claims),
  spend: ({ usd }: AuditSession) => usd,
};

export type Column = keyof typeof MEASURES;

export function readOrder({ sort = "" }: Route): { column: Column; isRising: boolean } {
  const [column, direction] = sort.split("-");
  return { column: pick(["warnings", "started", "turns", "claims", "spend"], column), isRising: direction === "up" };
}

const spellOut = ({ id, prompt, project, model, host, warnings }: AuditSession): string =>
  [id, prompt, project, model, nameGroup("host", host)]
    .concat(
      warnings.flatMap(({ code, title, verdict = "", quote = "", reason }) => [code, title, verdict, quote, reason]),
    )
    .join("\n")
    .toLowerCase();

/** Those with every word of the search, and a warning of the chosen code, in the chosen order. */
export function findSessions(sessions: readonly AuditSession[], route: Route): AuditSession[] {
  const words = (route.q ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  const { column, isRising } = readOrder(route);
  const measure = MEASURES[column];
  return sessions
    .filter(({ warnings }) => !route.code || warnings.some(({ code }) => code === route.code))
    .filter((session) => words.every((word) => spellOut(session).includes(word)))
    .sort((first, second) => (measure(second) - measure(first)) * (isRising ? -1 : 1));
}
