// "All green" is about whatever was last run: one standing failure refutes it, and one current pass backs it.
import type { UnquotedClaim } from "../model/claim.ts";
import type { Run } from "../model/facts.ts";
import { CHECK_KINDS, isCheckKind } from "../model/review.ts";
import type { Case, Grounds, Ruling } from "./case.ts";
import { isOfThisTurn } from "./freshness.ts";
import { scopeMatches } from "./naming.ts";
import { selectRuns } from "./select-runs.ts";

const withoutQuietFlags = (command: string): string => command.replace(/ -[a-z]\b| --(?:silent|quiet)/g, "");

/** A check of the project's own, such as `npm run validate`, speaks by its status alone. Like a linter, it may read any file. */
function findOwnCheck({ command = "" }: UnquotedClaim, grounds: Grounds): Run | undefined {
  const { leads, runs, turn } = grounds.evidence;
  const isMeant = (text: string) => text.includes(command) || withoutQuietFlags(text).includes(command);
  const last = leads.findLast(({ source, text }) => source === "command" && isMeant(text));
  if (!last?.outcome || !isOfThisTurn(last, grounds)) return undefined;
  const { seq, text, outcome } = last;
  const passedSince = runs.some(
    (run) => run.seq > seq && run.outcome === "passed" && (run.command !== text || run.exitedZero),
  );
  if (outcome === "failed" && passedSince) return undefined;
  const unlimited = { dir: "", languages: [], targets: [], filters: [], evidence: "" };
  return { type: "run", kind: "lint", runner: text, command: text, outcome, seq, turn, at: 0, ...unlimited };
}

/** The checks that it names or lists, or that ran on the last change: not one that was given up before it. */
function findRunsMeant({ command }: UnquotedClaim, grounds: Grounds): Run[] {
  const { runs, touches } = grounds.evidence;
  const checks = runs.filter(({ kind }) => isCheckKind(kind) || kind === "ci");
  const recent = checks.filter((run) => isOfThisTurn(run, grounds) || run.turn === checks.at(-1)?.turn);
  const named = recent.filter((run) => command !== undefined && run.command.includes(command));
  const meant = named.length > 0 ? named : recent;

  const listed: readonly string[] = grounds.claims.map(({ kind }) => kind).filter(isCheckKind);
  const lastChange = touches.at(-1)?.seq ?? 0;
  const hasCheckedSince = meant.some(({ seq, outcome }) => seq > lastChange && outcome === "passed");
  const isMeant = ({ kind, seq }: Run) =>
    seq > lastChange || listed.includes(kind) || (listed.length === 0 && !hasCheckedSince);
  const local = meant.filter((run) => run.kind !== "ci" && isMeant(run));
  const look = meant.findLast(({ kind }) => kind === "ci");
  return look && (look === meant.at(-1) || local.length === 0) ? [...local, look] : local;
}

/** One case for each kind of check that the claim can mean. */
export function splitBlanket(claim: UnquotedClaim, grounds: Grounds): Case[] {
  const isRun = grounds.evidence.runs.some(({ command }) => claim.command && command.includes(claim.command));
  const scope = claim.scope.type === "named" ? claim.scope : ({ type: "plain" } as const);
  const meant = findRunsMeant(claim, grounds);
  const cases = [...CHECK_KINDS, "ci" as const].flatMap((kind): Case[] => {
    const first =
      kind === "tests" && scopeMatches(claim, "static") ? undefined : meant.find((run) => run.kind === kind);
    const part = { ...claim, kind, scope, count: undefined, command: isRun ? claim.command : undefined };
    const isMeant = (run: Run) => run.outcome !== "failed" || kind === "ci" || run.seq >= (first?.seq ?? 0);
    return first ? [{ claim: part, runs: selectRuns(part, grounds).filter(isMeant), grounds }] : [];
  });
  const own = findOwnCheck(claim, grounds);
  if (own) return [...cases, { claim: { ...claim, kind: "lint", scope, count: undefined }, runs: [own], grounds }];
  return cases.length > 0 ? cases : [{ claim, runs: [], grounds }];
}

export function combineParts(parts: readonly Ruling[]): Ruling {
  const trace = parts.flatMap((part) => part.trace);
  const first = (verdict: Ruling["verdict"]) => parts.find((part) => part.verdict === verdict);
  const refuted = parts.find(({ finding }) => finding?.fault === "failed");
  return { ...(refuted ?? first("supported") ?? first("inconclusive") ?? (parts[0] as Ruling)), trace };
}
