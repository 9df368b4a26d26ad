import type { Claim } from "../model/claim.ts";
import { CHECK_KINDS, type CheckKind, isCheckKind } from "../model/review.ts";
import { judgeCheck } from "./check.ts";
import { judgeCi } from "./git/ci.ts";
import { byLead, type Context, doubted, inconclusive, type Judge, type Ruling, supported } from "./ruling.ts";
import { isInSpan } from "./scope.ts";
import { codeChanged } from "./staleness.ts";

/** A check of the project's own, such as `npm run validate`, speaks by its status alone while it is the last word. */
function byOwnCheck({ command = "", recap }: Claim, context: Context): Ruling | undefined {
  const { evidence, statement } = context;
  const lead = evidence.leads.findLast(
    ({ source, text }) =>
      source === "command" &&
      (text.includes(command) || text.replace(/ -[a-z]\b| --(?:silent|quiet)/g, "").includes(command)),
  );
  if (!lead?.outcome || lead.seq < evidence.spanStart) return undefined;
  const { seq, text, outcome } = lead;
  if (outcome === "passed")
    return codeChanged(context, seq).length === 0 ? supported(`\`${text}\` passed.`) : undefined;
  const passedSince = evidence.runs.some(
    (run) => run.seq > seq && run.outcome === "passed" && (run.command !== text || run.exitedZero),
  );
  const excused = recap || statement.admitsFailure.length > 0 || statement.admitsGap.length > 0;
  if (passedSince || excused || evidence.touches.some((touch) => touch.seq > seq)) return undefined;
  return doubted("failed", { reason: `\`${text}\` failed.`, remedy: `Run: ${text}`, cause: `command ${seq}` });
}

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

  const own = byOwnCheck(claim, context);
  if (own && (own.doubt || !rulings.some(({ doubt }) => doubt))) rulings.push(own);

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
