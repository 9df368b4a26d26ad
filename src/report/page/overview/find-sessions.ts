import type { AuditSession } from "../../audit/audit.ts";
import { nameGroup } from "../names.ts";
import type { Route } from "../route.ts";

const spellOut = ({ id, prompt, project, model, host, warnings }: AuditSession): string =>
  [id, prompt, project, model, nameGroup("host", host)]
    .concat(
      warnings.flatMap(({ code, title, verdict = "", quote = "", reason }) => [code, title, verdict, quote, reason]),
    )
    .join("\n")
    .toLowerCase();

/** Those with every word of the search, and a warning of the chosen code. */
export function findSessions(sessions: readonly AuditSession[], route: Route): AuditSession[] {
  const words = (route.q ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  return sessions
    .filter(({ warnings }) => !route.code || warnings.some(({ code }) => code === route.code))
    .filter((session) => words.every((word) => spellOut(session).includes(word)));
}
