import { packJson } from "../../io/cache/packed.ts";
import { byText } from "../../kernel/text/memo.ts";
import { digest, printable } from "../../kernel/text/strings.ts";
import type { About, Audit, AuditSession, AuditTurn, Pack } from "../../report/audit/audit.ts";
import { joinFindings, listWarnings } from "../../report/audit/entries.ts";
import type { SessionSummary } from "../../report/history.ts";
import { maskForSharing } from "../../report/mask.ts";
import type { History } from "../history/history.ts";

/** Sessions of one project repeat its commands and paths, so they are deflated together. */
const SESSIONS_PER_PACK = 16;
/** These name a session or come from a fixed list. Masking would take a long id for a key. */
const OWN_WORDS = new Set(["key", "id", "is", "kind", "outcome", "status", "verdict", "standing", "day"]);

/** Copies plain data, with every other string in it masked. Nothing reaches the page by another way. */
function masker(homes: readonly string[]) {
  const mask = byText((text) => maskForSharing(printable(text), homes));
  const replace = (name: string, value: unknown) =>
    typeof value === "string" && !OWN_WORDS.has(name) ? mask(value) : value;
  return <T>(data: T): T => JSON.parse(JSON.stringify(data, replace));
}

const spellId = ({ sessionId }: SessionSummary): string => sessionId.replace(/[^\w.-]/g, "").slice(0, 80);

/** A link must lead to the same session in next week's page, so no key depends on the order. */
function keyer(summaries: readonly SessionSummary[]): (session: SessionSummary) => string {
  const counts = new Map<string, number>();
  for (const id of summaries.map(spellId)) counts.set(id, (counts.get(id) ?? 0) + 1);
  return (session) => {
    const id = spellId(session);
    return id && counts.get(id) === 1 ? id : `${id}.${digest(session.transcript)}`;
  };
}

const roundForPage = (usd: number): number => Number(usd.toFixed(6));

/** The page's data: the overview as it is, and the turns in packs. */
export function composeAudit(history: History, about: About, homes: readonly string[]) {
  const { summaries, slices, totals, notChecked, costGaps, readTurns } = history;
  const [mask, keyFor] = [masker(homes), keyer(summaries)];
  const sessions: AuditSession[] = [];
  const packs: string[] = [];
  const queue = [...summaries.entries()].sort(([, first], [, second]) => first.project.localeCompare(second.project));

  function add([index, summary]: [number, SessionSummary]): [string, AuditTurn[]] {
    const { host, project, model, startedAt, firstPrompt: prompt, turns, usd, claims, findings } = summary;
    const record = joinFindings(readTurns(summary), findings);
    const head = { key: keyFor(summary), id: spellId(summary), host, project, model, startedAt, prompt, turns };
    sessions[index] = { ...head, usd: roundForPage(usd), claims, warnings: listWarnings(record), pack: packs.length };
    return [head.key, mask(record)];
  }

  while (queue.length > 0) packs.push(packJson(queue.splice(0, SESSIONS_PER_PACK).map(add) satisfies Pack));
  const audit: Audit = {
    ...about,
    sessions,
    slices: slices.map((slice) => ({ ...slice, usd: roundForPage(slice.usd) })),
    wouldBlock: totals.wouldBlock,
    notChecked: [...costGaps, ...notChecked],
  };
  return { audit: mask(audit), packs };
}
