import type { Outcome } from "../../model/facts.ts";
import { isCheckKind, isDeliveryKind, type RunKind } from "../../model/review.ts";
import type { Invocation, OutputResult } from "../../runners/invocation.ts";
import { NONZERO, type PossibleExits, SKIPPED, ZERO } from "../../shell/status.ts";
import { mayHidePasses, type Visibility } from "./visibility.ts";

/** All that is known of one check. */
export interface CheckObservation {
  readonly invocation: Pick<
    Invocation,
    "dry" | "silent" | "failsByPrinting" | "via" | "kinds" | "failFast" | "filters" | "alwaysExitsZero"
  >;
  readonly sightings: readonly OutputResult[];
  readonly fates: PossibleExits;
  readonly view: Visibility;
  /** The call ended before this may have. */
  readonly interrupted: boolean;
  /** The script made some use of its status or its report. */
  readonly heeded: boolean;
  /** Its output, less what other steps and script runners are known to have printed. */
  readonly unexplained: string;
  /** Other steps, whose output cannot be told from its own, printed in the same place. */
  readonly crowded: boolean;
}

const LOOKS_FOR_TROUBLE = /err|fail|warn|✗|✖|TS\d/i;
const TROUBLE = /^\W{0,4}(?:error|fatal)\b/im;

/** Cargo stops at the first target that fails, so output that ends with its last, empty, block had none. */
const ranToTheEnd = ({ invocation, view, unexplained }: CheckObservation, last: OutputResult | undefined): boolean =>
  invocation.failFast &&
  invocation.filters.length === 0 &&
  view.sieve === undefined &&
  last?.runner === "cargo test" &&
  unexplained.endsWith(last.line);

const saying = (outcome: OutputResult["outcome"], among: readonly OutputResult[]): OutputResult[] =>
  among.filter((sighting) => sighting.outcome === outcome);

/** A tool's own status outranks the failures of other tools that it tests, and a linter's findings below its bar. */
function isOverruled({ fates, invocation }: CheckObservation, summaries: readonly OutputResult[]): boolean {
  const tolerant = summaries.at(-1)?.outcome === "passed" || invocation.kinds[0] === "lint";
  return fates === ZERO && invocation.via === "tool" && tolerant;
}

function afterPass({ fates, interrupted, view }: CheckObservation, summaries: readonly OutputResult[]): Outcome {
  if (fates === NONZERO) return "failed";
  if (summaries.length === 1 || fates === ZERO) return "passed";
  if (interrupted) return "unfinished";
  return view.headless ? "unknown" : "passed";
}

function afterNothing(signs: CheckObservation, summaries: readonly OutputResult[]): Outcome {
  // Behind a pipe, the only package that shows is often one with no tests.
  const isSifted = signs.view.sieve !== undefined;
  const oneOfMany = mayHidePasses(signs.view) && summaries.some(({ block, closing }) => block || (closing && isSifted));
  if (!oneOfMany || signs.fates === NONZERO) return "empty";
  return !signs.interrupted && ranToTheEnd(signs, summaries.at(-1)) ? "passed" : "unknown";
}

/** The verdict of the tool's own words, when they give one. */
function byOutput(signs: CheckObservation): Outcome | undefined {
  const { sightings, fates } = signs;
  const final = sightings.find((sighting) => sighting.final)?.outcome;
  if (final === "passed" || final === "failed") return final;

  const summaries = sightings.filter(({ weight }) => weight === "summary");
  const [passes, empties] = [saying("passed", summaries), saying("empty", summaries)];
  if (saying("failed", summaries).length > 0 && !isOverruled(signs, summaries)) return "failed";
  if (saying("pending", sightings).length > 0) return "unfinished";
  // Beside jobs that passed, one that was cancelled is often a helper, or a run that a newer one replaced.
  if (saying("cancelled", sightings).length > 0) return passes.length > 0 ? "unknown" : "failed";
  if (empties.length > 0 && passes.every(({ closing }) => closing)) return afterNothing(signs, summaries);
  if (passes.length > 0) return afterPass(signs, summaries);
  if (saying("failed", sightings).length === 0) return undefined;
  if (fates !== ZERO) return "failed";
  // A home-made runner that prints a failure and exits 0 may have forgotten its status, or may have expected it.
  return sightings.some(({ runner }) => runner === "script") ? "unknown" : undefined;
}

function byLineCount({ invocation, view: { sieve = "" }, unexplained, crowded }: CheckObservation): Outcome {
  const count = crowded ? undefined : /^\d+$/.exec(unexplained)?.[0];
  if (!invocation.silent && sieve.startsWith("wc")) return "masked";
  if (count === "0") return invocation.silent ? "passed" : "unknown";
  return count && /error/.test(sieve) && !/ -[a-z]{0,2}i/.test(sieve) ? "failed" : "unknown";
}

/** A tool that is quiet when all is well showed nothing. That is a pass if its complaints would have come through. */
function byQuiet({ invocation, view, unexplained }: CheckObservation): Outcome {
  // Only its name says that a script is quiet.
  if (invocation.via !== "tool" && TROUBLE.test(unexplained)) return "unknown";
  if (view.drops === "findings") return "masked";
  if (view.sieve === undefined || view.drops === "noise") return "passed";
  return view.drops === undefined && LOOKS_FOR_TROUBLE.test(view.sieve) ? "passed" : "unknown";
}

/** With neither a status nor a result, silence may still speak. */
function bySilence(signs: CheckObservation): Outcome {
  const { invocation, view, unexplained, crowded, sightings, heeded } = signs;
  if (view.hidden) return heeded ? "unknown" : "masked";
  if (view.counted) return byLineCount(signs);
  if (invocation.silent && !view.headless && (unexplained === "" || crowded)) return byQuiet(signs);
  const cutOff = view.headless && !view.truncated && view.sieve === undefined && !crowded;
  return cutOff && (invocation.via === "tool" || sightings.length > 0) && !invocation.silent ? "masked" : "unknown";
}

function byAllSigns(signs: CheckObservation): Outcome {
  const { invocation, fates, unexplained, crowded, view } = signs;
  if (invocation.dry) return "empty";
  if (invocation.failsByPrinting && !view.counted && unexplained !== "" && !crowded) return "failed";
  const said = byOutput(signs);
  if (said) return said;
  if (fates === ZERO) return "passed";
  if (fates === NONZERO) return "failed";
  if (signs.interrupted) return "unfinished";
  return fates & NONZERO && !(fates & SKIPPED) ? bySilence(signs) : "unknown";
}

/** `gh` also exits 1 when it cannot ask, and then prints why in place of any job. */
const couldNotAsk = ({ invocation, sightings, view }: CheckObservation): boolean =>
  sightings.length === 0 && (invocation.alwaysExitsZero || !view.hidden);

export function decideOutcome(signs: CheckObservation, kind: RunKind): Outcome {
  const outcome = byAllSigns(signs);
  if (isCheckKind(kind)) return outcome;
  // What these do shows elsewhere, on a server or a page, so to discard their output hides nothing.
  if (outcome === "masked") return kind === "ci" || kind === "pr" || isDeliveryKind(kind) ? "unknown" : outcome;
  if (outcome !== "failed") return outcome;
  if (kind === "ci") return couldNotAsk(signs) ? "unknown" : outcome;
  // A script that ends well may have met the error, and tried again.
  return signs.fates === ZERO && (isDeliveryKind(kind) || signs.invocation.via !== "tool") ? "unknown" : outcome;
}
