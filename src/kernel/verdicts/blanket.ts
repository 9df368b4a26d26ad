// "All green" is about whatever was last run: one standing failure refutes it, and one current pass backs it.
import type { UnquotedClaim } from "../model/claim.ts";
import type { Run } from "../model/facts.ts";
import { CHECK_KINDS, type ClaimKind, isCheckKind } from "../model/review.ts";
import type { Case, Grounds, Ruling } from "./case.ts";
import { isOfThisTurn } from "./freshness.ts";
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

function findKindsMeant({ command }: UnquotedClaim, grounds: Grounds): ClaimKind[] {
  const { runs, touches } = grounds.evidence;
  const checks = runs.filter(({ kind }) => isCheckKind(kind) || kind === "ci");
  const recent = checks.filter((run) => isOfThisTurn(run, grounds) || run.turn === checks.at(-1)?.turn);
  const named = recent.filter((run) => command !== undefined && run.command.includes(command));
  const meant = named.length > 0 ? named : recent;

  // It means the checks that the message lists or that ran on the last change, not one that was given up before it.
  const listed = grounds.claims.map(({ kind }) => kind).filter(isCheckKind);
  const lastChange = touches.at(-1)?.seq ?? 0;
  const hasCheckedSince = meant.some(({ seq, outcome }) => seq > lastChange && outcome === "passed");
  const isMeant = ({ kind, seq }: Run) =>
    seq > lastChange || listed.some((each) => each === kind) || (listed.length === 0 && !hasCheckedSince);
  const kinds = CHECK_KINDS.filter((kind) => meant.some((run) => run.kind === kind && isMeant(run)));
  const endsWithCi = meant.at(-1)?.kind === "ci" || (kinds.length === 0 && meant.some(({ kind }) => kind === "ci"));
  return endsWithCi ? [...kinds, "ci"] : kinds;
}

/** One case for each kind of check that the claim can mean. */
export function splitBlanket(claim: UnquotedClaim, grounds: Grounds): Case[] {
  const isRun = grounds.evidence.runs.some(({ command }) => claim.command && command.includes(claim.command));
  const scope = claim.scope.type === "named" ? claim.scope : ({ type: "plain" } as const);
  const cases = findKindsMeant(claim, grounds).map((kind): Case => {
    const part = { ...claim, kind, scope, count: undefined, command: isRun ? claim.command : undefined };
    return { claim: part, runs: selectRuns(part, grounds), grounds };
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
