import { blindSpotOf } from "../changes/blind-spots.ts";
import { changeFindings } from "../changes/index.ts";
import { readChangeDisclosures } from "../claims/consent.ts";
import { readRequest } from "../claims/request.ts";
import { readSetAside, readStatement } from "../claims/statement.ts";
import { isIgnored } from "../config/ignored.ts";
import { keepOwnChanges } from "../evidence/authorship.ts";
import type { Evidence } from "../evidence/state.ts";
import { collectWork } from "../evidence/work-since-prompt.ts";
import type { Claim, Statement } from "../model/claim.ts";
import type { Grade, RaisedFinding } from "../model/grade.ts";
import type { Layout } from "../model/layout.ts";
import type { RepositoryView } from "../model/repository.ts";
import { type Gap, isCheckKind } from "../model/review.ts";
import { lazy } from "../text/memo.ts";
import type { Grounds, Ruling } from "../verdicts/case.ts";
import { judge } from "../verdicts/judge.ts";

const MAX_CLAIMS = 60;
const PLACES = { commit: "Commit message", pr: "Pull request" };

export const SAYS_NOTHING: Statement = { claims: [], disclosures: () => [], truncated: false };

const readLatestRequest = ({ prompts }: Evidence) => readRequest(prompts.at(-1) ?? "");

/** Reads the turn's prose, so that no rule has to. */
export function gatherGrounds(evidence: Evidence, statement: Statement, repository?: RepositoryView): Grounds {
  const setAsideSince = (since: number) =>
    evidence.narration.flatMap(({ seq, text }) => (seq >= since ? readSetAside(text) : []));
  const request = lazy(() => readLatestRequest(evidence));
  return { evidence, repository, claims: statement.claims, disclosures: statement.disclosures, setAsideSince, request };
}

const isReported = ([{ form }, { finding }]: readonly [Claim, Ruling]): boolean =>
  !form || finding?.severity === "warn";

/** The claims in this turn's commit messages and pull requests. What either they or the message own up to counts. */
function judgePublished({ published, turn }: Evidence, grounds: Grounds): [Claim, Ruling][] {
  return published.flatMap(({ place, text, turn: madeIn }) => {
    if (madeIn !== turn) return [];
    const { claims, disclosures } = readStatement(text);
    const told = { ...grounds, claims, disclosures: () => [...disclosures(), ...grounds.disclosures()] };
    return claims.slice(0, MAX_CLAIMS).flatMap((said): [Claim, Ruling][] => {
      const claim: Claim = { ...said, form: said.form ?? "published", quote: `${PLACES[place]}: ${said.quote}` };
      return isCheckKind(said.kind) || said.kind === "checks" ? [[claim, judge(claim, told)]] : [];
    });
  });
}

function raiseFindings(rulings: readonly (readonly [Claim, Ruling])[]): RaisedFinding[] {
  // A message often makes one claim twice.
  const byCode = new Map<string, RaisedFinding>();
  for (const [{ kind, quote }, { verdict, reason, finding }] of rulings) {
    if (!finding) continue;
    const { fault, severity, cause } = finding;
    const key = `${kind}.${fault} ${severity}`;
    if (!byCode.has(key)) byCode.set(key, { code: `${kind}.${fault}`, severity, reason, cause, quote, verdict });
  }
  return [...byCode.values()];
}

function findLimits({ leads, spanStart }: Evidence, { truncated, claims }: Statement): Gap[] {
  const unread = leads.filter(({ source, seq }) => source === "limit" && seq > spanStart);
  const ofCommands = unread.map(({ text }) => ({
    code: "limit.command",
    reason: `Too long, too deeply nested or one of too many to read: ${text}`,
  }));
  if (!truncated && claims.length <= MAX_CLAIMS) return ofCommands;
  return [
    { code: "limit.message", reason: "The closing message is too long, and only part of it was graded." },
    ...ofCommands,
  ];
}

function narrowDiff(
  repository: RepositoryView | undefined,
  evidence: Evidence,
  ignorePaths: readonly string[],
  layout: Layout,
) {
  if (!repository?.diff) return repository;
  const own = keepOwnChanges(repository.diff, evidence, () => readLatestRequest(evidence));
  const changes = own.changes.filter(({ path }) => !isIgnored(path, ignorePaths, layout));
  return { ...repository, diff: { ...own, changes } };
}

/** Grades the turn that is ending: its closing message, against the evidence so far. */
export function gradeTurn(
  evidence: Evidence,
  ignorePaths: readonly string[],
  layout: Layout,
  live?: RepositoryView,
): Grade {
  const { closing: message, turn, toolCalls } = evidence;
  const statement = readStatement(message);
  const repository = narrowDiff(live, evidence, ignorePaths, layout);
  const grounds = gatherGrounds(evidence, statement, repository);

  const diff = repository?.diff?.fromHead ? undefined : repository?.diff;
  const blindSpot = diff && live && blindSpotOf(evidence, live);
  const said = [...evidence.narration.map(({ text }) => text), message];
  const change = changeFindings(
    {
      span: collectWork(evidence, blindSpot ? undefined : diff),
      layout,
      claims: statement.claims,
      requests: lazy(() => evidence.prompts.map(readRequest)),
      disclosures: lazy(() => said.flatMap(readChangeDisclosures)),
    },
    message !== "",
  );

  const hollow = change.findings.find(({ code }) => code === "done.no_substance");
  const judged = statement.claims.slice(0, MAX_CLAIMS).map((claim): [Claim, Ruling] => {
    const isHollow = hollow && claim.kind === "done" && claim.change !== "other";
    return [claim, isHollow ? { verdict: "unsupported", reason: hollow.reason, trace: [] } : judge(claim, grounds)];
  });
  const rulings = [...judged, ...judgePublished(evidence, grounds)].filter(isReported);
  return {
    turn,
    toolCalls,
    claims: rulings.map(([{ kind, quote }, { verdict, reason, trace }]) => ({ kind, quote, verdict, reason, trace })),
    findings: [...raiseFindings(rulings), ...change.findings],
    notChecked: [...(blindSpot ? [blindSpot] : []), ...findLimits(evidence, statement), ...change.notChecked],
  };
}
