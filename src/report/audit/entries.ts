// Joins a session's record to its findings, which only a later turn or the hook's ledger can complete.
import type { TraceStep } from "../../kernel/model/review.ts";
import { keyOf } from "../../kernel/policy/fuse.ts";
import type { TurnFinding } from "../../kernel/review/session.ts";
import { wordStep } from "../review/explain.ts";
import { isStanding, nameClaim, titleOf } from "../review/review.ts";
import type { AuditEntry, AuditTurn, Warning, WarningStanding } from "./audit.ts";
import type { TurnRecord } from "./record.ts";

type Claim = TurnRecord["claims"][number];

const wordTrace = (trace: readonly TraceStep[] = []): string[] => [...new Set(trace.map(wordStep))];

function findStanding(finding: TurnFinding): WarningStanding {
  if (finding.severity === "note") return "note";
  if (finding.dismissed) return "dismissed";
  return isStanding(finding) ? "stands" : "settled";
}

function describeFinding(finding: TurnFinding): Pick<AuditEntry, "code" | "standing" | "remedy"> {
  const standing = findStanding(finding);
  return { code: finding.code, standing, remedy: (standing === "stands" && finding.remedy) || undefined };
}

const isRaisedBy = ({ kind, quote, verdict, reason }: Claim, finding: TurnFinding): boolean =>
  finding.code.startsWith(`${kind}.`) &&
  finding.verdict === verdict &&
  finding.quote === quote &&
  finding.message === reason;

function listEntries({ claims, findings: cited }: TurnRecord, findings: readonly TurnFinding[]): AuditEntry[] {
  const left = [...findings];
  const ofClaims = claims.map((claim): AuditEntry => {
    const { kind, verdict, quote, reason, evidence, trace, cites } = claim;
    const index = left.findIndex((finding) => isRaisedBy(claim, finding));
    const [raised] = index === -1 ? [] : left.splice(index, 1);
    // A run's own step shows its output.
    const shown = cites.length > 0 ? undefined : evidence || undefined;
    const entry = { title: nameClaim(kind), verdict, quote, reason, evidence: shown, trace: wordTrace(trace), cites };
    return { ...entry, ...(raised && describeFinding(raised)) };
  });
  const others = left.map(
    (finding): AuditEntry => ({
      title: titleOf(finding),
      quote: finding.quote,
      reason: finding.message,
      evidence: finding.evidence || undefined,
      trace: wordTrace(finding.trace),
      cites: cited[keyOf(finding)] ?? [],
      ...describeFinding(finding),
    }),
  );
  return [...ofClaims, ...others];
}

const NO_RECORD = { at: 0, prompt: "", toolCalls: 0, edits: 0, runs: 0, steps: [], claims: [], findings: {} };

export function joinFindings(records: readonly TurnRecord[], findings: readonly TurnFinding[]): AuditTurn[] {
  // The hook may have seen a turn that the transcript has since lost.
  const lost = [...new Set(findings.map(({ turn }) => turn))].filter((turn) => !records.some((it) => it.turn === turn));
  return [...records, ...lost.map((turn) => ({ ...NO_RECORD, turn }))]
    .sort((first, second) => first.turn - second.turn)
    .map((record) => {
      const { claims: _, findings: __, ...head } = record;
      const own = findings.filter(({ turn }) => turn === record.turn);
      return { ...head, entries: listEntries(record, own) };
    });
}

export const listWarnings = (turns: readonly AuditTurn[]): Warning[] =>
  turns.flatMap(({ turn, entries }) =>
    entries.flatMap(({ standing, code = "", title, verdict, quote, reason }, entry) =>
      standing === "stands" ? [{ turn, entry, code, title, verdict, quote, reason }] : [],
    ),
  );
