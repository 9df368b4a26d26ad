import { CHECK_KINDS, type CheckKind, isCheckKind } from "../vocabulary.ts";
import { judgeCheck } from "./check.ts";
import { judgeCi } from "./ci.ts";
import { byLead, doubted, inconclusive, type Judge } from "./ruling.ts";
import { isInSpan } from "./scope.ts";
import { codeChanged } from "./staleness.ts";

/** "All green" is about whatever was last run: one standing failure refutes it, and one current pass backs it. */
export const judgeBlanket: Judge = (claim, context) => {
  const { evidence } = context;
  const checks = evidence.runs.filter(({ kind }) => !/^(?:commit|push|pr)$/.test(kind));
  const turn = checks.at(-1)?.turn;
  const recent = checks.filter((run) => isInSpan(run, evidence) || run.turn === turn);
  const named = claim.command ? recent.filter(({ command }) => command.includes(claim.command ?? "")) : [];
  const kinds = new Set((named.length > 0 ? named : recent).map(({ kind }) => kind));
  const scope = claim.scope.type === "named" ? claim.scope : ({ type: "plain" } as const);
  const part = { ...claim, scope, count: undefined, command: named.length > 0 ? claim.command : undefined };
  // A message that goes on to list its checks means those, and not one that it gave up on before its last change.
  const listed = context.statement.claims.map(({ kind }) => kind).filter(isCheckKind);
  const lastChange = evidence.touches.at(-1)?.seq ?? 0;
  const isMeant = (kind: CheckKind) =>
    listed.length === 0 || listed.includes(kind) || recent.some((run) => run.kind === kind && run.seq > lastChange);
  const rulings = CHECK_KINDS.filter((kind) => kinds.has(kind) && isMeant(kind)).map((kind) =>
    judgeCheck(part, kind, context),
  );
  if (kinds.has("ci") && (recent.at(-1)?.kind === "ci" || rulings.length === 0)) rulings.push(judgeCi(part, context));

  const first = (verdict: string) => rulings.find((ruling) => ruling.verdict === verdict);
  const found = first("contradicted") ?? first("supported") ?? first("inconclusive") ?? rulings[0];
  if (found) return found;
  const changed = codeChanged(context, evidence.spanStart).at(-1);
  const lead = byLead(evidence, "tests", changed?.seq ?? evidence.spanStart);
  if (lead) return lead;
  // Without a word for the checks themselves, "all clean" may as well be about the working tree or a review.
  const aboutChecks = claim.command !== undefined || /check|green|pass/i.test(claim.quote);
  if (!changed || claim.recap || !aboutChecks)
    return inconclusive("No check is on record, and this may not be about one.");
  const remedy = claim.command ? `Run: ${claim.command}` : "Run the project's checks.";
  return doubted("not_run", {
    reason: "There is no check on record in this session.",
    remedy,
    cause: `no run since ${changed.seq}`,
  });
};
