import type { Invocation, OutputResult, TaughtRunner } from "../invocation.ts";
import { fails, passes, type Runner } from "../runner.ts";
import { readCounts } from "./counts.ts";
import { hitsIn } from "./hits.ts";
import { dropOutdated, groupHits, type MatchedLines, outcomeOfLines, passedIn } from "./matched-lines.ts";
import { missingIn } from "./missing-program.ts";

export { announcedIn } from "./announcements.ts";

const MAX_FAILING = 20;
const MAX_FRAGMENTS = 3;

const literally = (text: string): RegExp => new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));

function taughtRunner({ command, kinds, pass, fail }: TaughtRunner): Runner {
  const signs = [...(fail ? [fails(literally(fail))] : []), ...(pass ? [passes(literally(pass))] : [])];
  return { id: command, kinds, languages: [], commands: [], signs: () => signs };
}

function sightingOf(result: MatchedLines, expected: readonly Invocation[]): OutputResult[] {
  const { runner, first, hits, tally } = result;
  const outcome = outcomeOfLines(result);
  if (!outcome) return [];
  const { failed = 0, errors = 0, crashed = 0, skipped = 0, left } = tally;
  const passed = passedIn(tally);
  const telling = hits.filter((hit) => outcomeOfLines({ hits: [hit], tally: readCounts(hit.groups) }) === outcome);
  const counted = outcome === "passed" ? hits.find(({ groups }) => groups.passed ?? groups.tally) : undefined;
  const { line, at } = counted ?? telling.findLast(({ groups }) => groups.tally) ?? telling[0] ?? first;
  const called = expected.find((invocation) => invocation.runner === runner.id);
  const kinds = first.sign.kinds ?? called?.kinds ?? runner.kinds;
  const broken =
    outcome === "failed" &&
    failed === 0 &&
    (hits.some(({ sign }) => sign.broken) || (passed !== undefined && errors + crashed > 0));
  const failing = outcome === "failed" ? hits.flatMap(({ groups }) => groups.name ?? []).slice(0, MAX_FAILING) : [];
  const ref = hits.findLast(({ groups }) => groups.ref)?.groups.ref;
  return [
    {
      runner: runner.id,
      // A success proves all of its kinds. A failure is known to be only of the first.
      kinds: outcome === "failed" ? kinds.slice(0, 1) : kinds,
      languages: runner.languages,
      outcome,
      weight: first.sign.fragment ? "fragment" : "summary",
      line,
      at,
      ...(passed !== undefined && { counts: { passed, failed: failed + errors, skipped } }),
      ...(hits.every(({ sign }) => sign.closing) && { closing: true }),
      ...(hits.some(({ sign }) => sign.final && outcome === (sign.says ?? "failed")) && { final: true }),
      ...(runner.inBlocks && { block: true }),
      ...(left ? { narrowed: true } : {}),
      ...(broken && { broken }),
      ...(failing.length > 0 && { failing }),
      ...(ref !== undefined && { ref }),
    },
  ];
}

/** One runner's sightings, with its fragments weighed against its summaries and cut down to a few. */
function settle([runner, sightings]: readonly [Runner, readonly OutputResult[]]): OutputResult[] {
  const summaries = sightings.filter(({ weight }) => weight === "summary");
  const fragments = sightings.filter(({ weight }) => weight === "fragment");
  const red = summaries.find(({ outcome }) => outcome === "failed");
  // What looks like a failure in front of a green summary was printed by a test that passed.
  const since = red ? -1 : (summaries.at(-1)?.at ?? -1);
  const failures = fragments.filter(({ outcome, at }) => outcome === "failed" && at > since);
  const failing = [...new Set([red, ...failures].flatMap((each) => each?.failing ?? []))].slice(0, MAX_FAILING);
  const named = (sighting: OutputResult): OutputResult => (failing.length > 0 ? { ...sighting, failing } : sighting);
  const others = summaries.length > 0 ? [] : fragments.filter(({ outcome }) => outcome !== "failed").slice(-1);
  const shown = failures.slice(0, MAX_FRAGMENTS).map((failure, index): OutputResult => {
    if (red || index > 0) return failure;
    // After a green summary, it is the start of a red result whose own summary was cut away.
    // A home-made runner may list its passes and failures, and have no summary or exit status at all.
    const decides = summaries.length > 0 || (runner.lastResort && others.length > 0);
    return named(decides ? { ...failure, weight: "summary" } : failure);
  });
  return [...summaries.map((summary) => (summary === red ? named(summary) : summary)), ...shown, ...others];
}

/** The results that some output shows, in text order. `expected` are the commands that may have printed it. */
export function readOutput(
  text: string,
  expected: readonly Invocation[] = [],
  taught: readonly TaughtRunner[] = [],
): OutputResult[] {
  const lessons = taught.filter(({ command }) => expected.some(({ runner }) => runner === command)).map(taughtRunner);
  const all = dropOutdated(groupHits(hitsIn(text, expected, lessons), expected));
  const answered = all.some(
    (result) =>
      !result.runner.lastResort &&
      !result.first.sign.fragment &&
      result.runner.kinds[0] === "tests" &&
      outcomeOfLines(result),
  );
  const byRunner = new Map<Runner, OutputResult[]>();
  for (const result of all) {
    if (answered && result.runner.lastResort) continue;
    const own = byRunner.get(result.runner) ?? [];
    byRunner.set(result.runner, own);
    own.push(...sightingOf(result, expected));
  }
  const sightings = [...[...byRunner].flatMap(settle), ...missingIn(text, expected)];
  return sightings.sort((first, second) => first.at - second.at);
}
