import type { Outcome } from "../evidence/facts.ts";
import type { Invocation, Sighting } from "../runners/reading.ts";
import { type Fates, NONZERO, SKIPPED, ZERO } from "../shell/status.ts";
import type { View } from "./view.ts";

/** All that is known of one check. */
export interface Signs {
  readonly invocation: Pick<Invocation, "dry" | "silent" | "failsByPrinting" | "via">;
  readonly sightings: readonly Sighting[];
  readonly fates: Fates;
  readonly view: View;
  /** The call ended before this may have. */
  readonly interrupted: boolean;
  /** Its output, less what other steps and script runners are known to have printed. */
  readonly unexplained: string;
  /** Other steps, whose output cannot be told from its own, printed in the same place. */
  readonly crowded: boolean;
}

const LOOKS_FOR_TROUBLE = /err|fail|warn|✗|✖|TS\d| -v /i;

/** The verdict of the tool's own words, when they give one. */
function byOutput({ sightings, fates, view, invocation, interrupted }: Signs): Outcome | undefined {
  const summaries = sightings.filter(({ weight }) => weight === "summary");
  const said = (outcome: string, among = summaries) => among.some((sighting) => sighting.outcome === outcome);
  // A tool that tests other tools prints their failures too; its own status and last word outrank those.
  const overruled = fates === ZERO && invocation.via === "tool" && summaries.at(-1)?.outcome === "passed";
  if (said("failed") && !overruled) return "failed";
  if (said("pending", [...sightings])) return "unfinished";
  if (said("passed")) {
    if (fates === NONZERO) return "failed";
    const more = summaries.length > 1 && fates !== ZERO;
    return more && interrupted ? "unfinished" : more && view.headless ? "unknown" : "passed";
  }
  // Behind `tail`, the last of many blocks can be an empty one.
  if (said("empty")) return view.tailed && summaries.at(-1)?.counts && fates !== NONZERO ? "unknown" : "empty";
  return fates !== ZERO && said("failed", [...sightings]) ? "failed" : undefined;
}

/** With neither a status nor a result, silence may still speak. */
function bySilence({ invocation, view, unexplained, crowded, sightings }: Signs): Outcome {
  if (view.hidden) return "masked";
  if (view.counted) return /^0$/m.test(unexplained) && invocation.silent ? "passed" : "unknown";
  if (invocation.silent && !view.headless && (unexplained === "" || crowded)) {
    return view.sieve === undefined || LOOKS_FOR_TROUBLE.test(view.sieve) ? "passed" : "unknown";
  }
  const cutOff = view.headless && view.sieve === undefined && !crowded;
  return cutOff && (invocation.via === "tool" || sightings.length > 0) && !invocation.silent ? "masked" : "unknown";
}

export function outcomeOf(signs: Signs): Outcome {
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
