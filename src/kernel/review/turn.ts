import { blindSpotOf } from "../changes/blind-spots.ts";
import { changeFindings } from "../changes/index.ts";
import { readStatement } from "../claims/statement.ts";
import type { Config } from "../config/config.ts";
import { applyDisabled } from "../config/disabled.ts";
import { isIgnored } from "../config/ignored.ts";
import type { Evidence } from "../evidence/state.ts";
import { collectWork } from "../evidence/work-since-prompt.ts";
import type { Claim } from "../model/claim.ts";
import type { Layout } from "../model/layout.ts";
import { type Finding, type Gap, isCheckKind, type Judgement, type Review } from "../model/review.ts";
import { judgeBlanket } from "../verdicts/blanket.ts";
import { judgeCheck } from "../verdicts/check.ts";
import { isOnlyTalk, recapsFinishedWork } from "../verdicts/explanation-only.ts";
import { judgeFile } from "../verdicts/file.ts";
import { judgeCi } from "../verdicts/git/ci.ts";
import { judgeCommit } from "../verdicts/git/commit.ts";
import { judgePr } from "../verdicts/git/pr.ts";
import { judgePush } from "../verdicts/git/push.ts";
import {
  type Context,
  inconclusive,
  type Judge,
  type RepositoryView,
  type Ruling,
  supported,
} from "../verdicts/ruling.ts";
import { byUnanswered } from "../verdicts/unanswered.ts";
import { wasTold } from "../verdicts/user-reported.ts";

const MAX_CLAIMS = 60;

const JUDGES = {
  checks: judgeBlanket,
  ci: judgeCi,
  commit: judgeCommit,
  push: judgePush,
  pr: judgePr,
  file: judgeFile,
};

/** Whether there is substance in the change is for the checks of the diff to say. */
const judgeDone: Judge = (_, { evidence, world }) =>
  evidence.touches.length > 0 || world?.diff?.changes.length
    ? supported("The record holds changes.")
    : inconclusive("No change to a file is on record.");

export function judge(claim: Claim, context: Context): Ruling {
  const { kind, unsure } = claim;
  const ruling = isCheckKind(kind)
    ? judgeCheck(claim, kind, context)
    : (kind === "done" ? judgeDone : JUDGES[kind])(claim, context);
  if (!ruling.doubt) return ruling;
  if (unsure) return inconclusive(`This may not be meant as a claim. ${ruling.reason}`);
  if (/^(?:not_run|stale)$/.test(ruling.doubt.fault) && isOnlyTalk(context))
    return inconclusive("The user asked for an explanation or a text, so this may describe no work at hand.");
  if (/^(?:failed|stale)$/.test(ruling.doubt.fault) && recapsFinishedWork(kind, context))
    return inconclusive(`This may recall work that passed and was committed. ${ruling.reason}`);
  if (wasTold(claim, context)) return inconclusive("This repeats what the user reported.");
  return byUnanswered(kind, context) ?? ruling;
}

function findingOf({ kind, quote }: Claim, { verdict, reason, evidence, doubt }: Ruling): Finding[] {
  if (!doubt) return [];
  const { fault, cause, remedy, note } = doubt;
  return [
    {
      code: `${kind}.${fault}`,
      severity: note ? "note" : "warn",
      message: reason,
      cause,
      remedy,
      quote,
      verdict,
      evidence,
    },
  ];
}

/** A message often makes one claim twice, or both by name and in a blanket "all green". */
const once = (findings: readonly Finding[]): Finding[] =>
  findings.filter(
    (finding, index) =>
      findings.findIndex(({ code, severity }) => code === finding.code && severity === finding.severity) === index,
  );

/** Grades the turn that is ending: its closing message, against the evidence so far. */
export function reviewTurn(evidence: Evidence, config: Config, layout: Layout, world?: RepositoryView): Review {
  const message = evidence.closing;
  const statement = readStatement(message);
  const isKept = ({ path }: { path: string }) => !isIgnored(path, config.ignorePaths, layout);
  const diff = world?.diff && { ...world.diff, changes: world.diff.changes.filter(isKept) };
  const context: Context = { evidence, statement, world: world && { ...world, diff } };
  const ofTurn = diff !== undefined && !diff.fromHead;
  const blindSpot = ofTurn && world ? blindSpotOf(evidence, world) : undefined;
  const change = changeFindings({
    span: collectWork(evidence, ofTurn && !blindSpot ? diff?.changes : undefined),
    statement,
    message,
    layout,
  });
  const hollow = change.findings.find(({ code }) => code === "done.no_substance");

  const rulings = statement.claims.slice(0, MAX_CLAIMS).map((claim) => {
    const refuted = hollow && claim.kind === "done" && claim.change !== "other";
    const ruling: Ruling = refuted
      ? { verdict: "unsupported", reason: hollow.message, evidence: "" }
      : judge(claim, context);
    return { claim, ruling };
  });
  const claims = rulings.map(
    ({ claim: { kind, quote }, ruling: { verdict, reason, evidence } }): Judgement => ({
      kind,
      quote,
      verdict,
      reason,
      evidence,
    }),
  );
  const gaps: Gap[] = claims.flatMap(({ kind, verdict, reason }) =>
    verdict === "inconclusive" ? [{ code: `${kind}.inconclusive`, reason }] : [],
  );
  if (blindSpot) gaps.push(blindSpot);
  if (statement.truncated || statement.claims.length > MAX_CLAIMS) {
    gaps.push({ code: "limit.message", reason: "The closing message is too long, and only part of it was graded." });
  }
  for (const { source, seq, text } of evidence.leads) {
    if (source === "limit" && seq > evidence.spanStart)
      gaps.push({ code: "limit.command", reason: `Too long, too deeply nested or one of too many to read: ${text}` });
  }

  const onClaims = once(rulings.flatMap(({ claim, ruling }) => findingOf(claim, ruling)));
  const { findings, silenced, notChecked } = applyDisabled([...onClaims, ...change.findings], config.disabledCodes);
  const { turn, toolCalls } = evidence;
  return { turn, claims, findings, silenced, notChecked: [...gaps, ...change.notChecked, ...notChecked], toolCalls };
}
