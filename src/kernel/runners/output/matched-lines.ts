import type { Invocation, OutputResult } from "../invocation.ts";
import { type Runner, signsOf } from "../runner.ts";
import { addCounts, type PrintedCounts, readCounts } from "./counts.ts";
import type { Hit } from "./hits.ts";

/** The furthest apart that two lines of one result can be. Some runners list their failures in between. */
const MAX_GAP = 4000;

/** The lines that make up one result. */
export interface MatchedLines {
  readonly runner: Runner;
  readonly first: Hit;
  readonly hits: Hit[];
  readonly tally: PrintedCounts;
}

export function passedIn({
  passed,
  total,
  failed = 0,
  errors = 0,
  skipped = 0,
  left = 0,
}: PrintedCounts): number | undefined {
  return passed ?? (total === undefined ? undefined : Math.max(0, total - failed - errors - skipped - left));
}

export function outcomeOfLines({
  hits,
  tally,
}: Pick<MatchedLines, "hits" | "tally">): OutputResult["outcome"] | undefined {
  const said = (outcome: string) => hits.some(({ sign }) => sign.says === outcome);
  if (said("failed") || tally.failed || tally.errors || tally.crashed) return "failed";
  if (said("pending")) return "pending";
  if (said("cancelled")) return "cancelled";
  if (said("empty") || passedIn(tally) === 0) return "empty";
  return said("passed") || tally.failed === 0 ? "passed" : undefined;
}

function continues(hit: Hit, result: MatchedLines | undefined): result is MatchedLines {
  const last = result?.hits.at(-1);
  if (!last || hit.sign.fragment || hit.at - last.at > MAX_GAP) return false;
  if (hit.sign === last.sign) return hit.sign.says === "failed" && hit.sign.joins === true && !hit.groups.tally;
  return hit.sign.joins === true && signsOf(hit.runner).indexOf(hit.sign) > signsOf(hit.runner).indexOf(last.sign);
}

/** Gives each line to the runner that explains it best, and joins the lines of one result. */
export function groupHits(hits: readonly Hit[], expected: readonly Invocation[]): MatchedLines[] {
  const results: MatchedLines[] = [];
  const open = new Map<string, MatchedLines>();
  const seen = new Set(hits.filter(({ sign }) => !sign.needs).map(({ runner }) => runner));
  const finished = new Set<Runner>();
  const keyOf = ({ runner, prefix }: Hit) => `${runner.id} ${prefix}`;

  function rank(hit: Hit): number {
    const place = expected.findIndex(({ runner }) => runner === hit.runner.id);
    const joins = hit.sign.needs && continues(hit, open.get(keyOf(hit)));
    // Runners that close with the same words, as Cargo's do, take such lines in the order in which they were called.
    const turn = place === -1 || hit.sign.fragment ? 0 : (finished.has(hit.runner) ? 0 : 4) + 2 / (place + 2);
    const distinct = hit.sign.needs || (place !== -1 && !hit.sign.fragment) ? 0 : 1;
    return (joins ? 16 : 0) + (place === -1 ? 0 : 8) + turn + (seen.has(hit.runner) && place === -1 ? 2 : 0) + distinct;
  }

  for (let index = 0; index < hits.length; ) {
    let hit = hits[index++] as Hit;
    for (let rival = hits[index]; rival?.at === hit.at; rival = hits[++index]) if (rank(rival) > rank(hit)) hit = rival;
    const earlier = open.get(keyOf(hit));
    const result = continues(hit, earlier) ? earlier : { runner: hit.runner, first: hit, hits: [], tally: {} };
    if (result !== earlier) results.push(result);
    result.hits.push(hit);
    addCounts(result.tally, readCounts(hit.groups));
    if (hit.sign.fragment) continue;
    open.set(keyOf(hit), result);
    if (outcomeOfLines(result) === "passed") finished.add(hit.runner);
  }
  return results;
}

/** Leaves out what a history, a refreshing display or a running total shows in an older state. */
export function dropOutdated(results: readonly MatchedLines[]): MatchedLines[] {
  const stale = new Set<MatchedLines>();
  const jobs = new Set<string>();
  const isRepeat = (key: string) => jobs.has(key) || !jobs.add(key);
  const histories = results.filter(({ runner }) => runner.newest === "first");
  const newest = histories[0];
  for (const result of histories) {
    const { batch, name } = result.first.groups;
    if (batch === undefined ? result !== newest : isRepeat(`history ${name}`) || batch !== newest?.first.groups.batch)
      stale.add(result);
  }
  // Nothing tells whether a red run behind a green one is older, or another workflow of the same push.
  const doubtful =
    newest?.first.groups.batch === undefined && histories.some(({ first }) => first.sign.says !== "passed");
  if (doubtful && newest?.first.sign.says === "passed") stale.add(newest);
  let followed = false;
  for (const result of results.filter(({ runner }) => runner.newest === "last").reverse()) {
    const { groups, sign } = result.first;
    if (groups.name ? isRepeat(`job ${groups.name}`) : followed && sign.says === "pending" && !sign.anywhere)
      stale.add(result);
    followed = true;
  }
  // A bundle with no tests in it does not replace the total of one that had some.
  for (const result of results.filter(({ first }) => first.groups.running).reverse()) {
    const outcome = outcomeOfLines(result);
    if (isRepeat(`total ${result.runner.id} ${outcome === "empty"}`) && outcome !== "failed") stale.add(result);
  }
  return results.filter((result) => !stale.has(result));
}
