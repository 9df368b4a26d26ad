import type { Outcome } from "../../model/facts.ts";
import type { Invocation, OutputResult } from "../../runners/invocation.ts";
import { NONZERO, type PossibleExits, SKIPPED, ZERO } from "../../shell/status.ts";
import type { Visibility } from "./visibility.ts";

/** All that is known of one check. */
export interface CheckObservation {
  readonly invocation: Pick<
    Invocation,
    "dry" | "silent" | "failsByPrinting" | "via" | "kinds" | "failFast" | "filters"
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

// These print a result for each package or target, and behind `tail` the last one is often empty.
const MANY_BLOCKS = new Set(["go", "rust"]);
const LOOKS_FOR_TROUBLE = /err|fail|warn|✗|✖|TS\d| -v /i;

/** Cargo stops at the first target that fails, so output that ends with its last, empty, block had none. */
const ranToTheEnd = ({ invocation, view, unexplained }: CheckObservation, last: OutputResult | undefined): boolean =>
  invocation.failFast &&
  invocation.filters.length === 0 &&
  view.sieve === undefined &&
  last?.runner === "cargo test" &&
  unexplained.endsWith(last.line);

/** The verdict of the tool's own words, when they give one. */
function byOutput(signs: CheckObservation): Outcome | undefined {
  const { sightings, fates, view, invocation, interrupted } = signs;
  const summaries = sightings.filter(({ weight }) => weight === "summary");
  const said = (outcome: string, among: readonly OutputResult[] = summaries) =>
    among.some((sighting) => sighting.outcome === outcome);
  // A tool's own status outranks the failures of other tools that it tests, and a linter's findings below its bar.
  const tolerant = summaries.at(-1)?.outcome === "passed" || invocation.kinds[0] === "lint";
  const overruled = fates === ZERO && invocation.via === "tool" && tolerant;
  if (said("failed") && !overruled) return "failed";
  if (said("pending", sightings)) return "unfinished";
  if (said("passed")) {
    if (fates === NONZERO) return "failed";
    const more = summaries.length > 1 && fates !== ZERO;
    return more && interrupted ? "unfinished" : more && view.headless ? "unknown" : "passed";
  }
  if (said("empty")) {
    const lastOfMany =
      view.tailed && summaries.some(({ languages }) => languages.some((each) => MANY_BLOCKS.has(each)));
    if (!lastOfMany || fates === NONZERO) return "empty";
    return !interrupted && ranToTheEnd(signs, summaries.at(-1)) ? "passed" : "unknown";
  }
  if (!said("failed", sightings)) return undefined;
  if (fates !== ZERO) return "failed";
  // A home-made runner that prints a failure and exits 0 may have forgotten its status, or may have expected it.
  return sightings.some(({ runner }) => runner === "script") ? "unknown" : undefined;
}

/** With neither a status nor a result, silence may still speak. */
function bySilence({ invocation, view, unexplained, crowded, sightings, heeded }: CheckObservation): Outcome {
  if (view.hidden) return heeded ? "unknown" : "masked";
  if (view.counted) {
    const count = crowded ? undefined : /^\d+$/.exec(unexplained)?.[0];
    if (!invocation.silent && view.sieve?.startsWith("wc")) return "masked";
    if (count === "0") return invocation.silent ? "passed" : "unknown";
    return count && /error/.test(view.sieve ?? "") && !/ -[a-z]{0,2}i/.test(view.sieve ?? "") ? "failed" : "unknown";
  }
  if (invocation.silent && !view.headless && (unexplained === "" || crowded)) {
    return view.sieve === undefined || LOOKS_FOR_TROUBLE.test(view.sieve) ? "passed" : "unknown";
  }
  const cutOff = view.headless && !view.truncated && view.sieve === undefined && !crowded;
  return cutOff && (invocation.via === "tool" || sightings.length > 0) && !invocation.silent ? "masked" : "unknown";
}

export function decideOutcome(signs: CheckObservation): Outcome {
  const { invocation, fates, unexplained, crowded, view } = signs;
  if (invocation.dry) return "empty";
  if (invocation.failsByPrinting && !view.counted && unexplained !== "" && !crowded) return "failed";
  const said = byOutput(signs);
  if (said) return said;
  if (fates === ZERO) return "passed";
  if (fates === NONZERO) return "failed";
  if (signs.interrupted) return "unfinished";
  return fates & SKIPPED && fates !== (ZERO | SKIPPED) ? "unknown" : fates & NONZERO ? bySilence(signs) : "unknown";
}
