// Which failure a change to a test answered. Order is not cause: it must be a failure of that very test.
import type { Run, WorkSincePrompt } from "../../model/facts.ts";
import { neverRan } from "../../runners/output/crash.ts";
import { baseName } from "../../text/paths.ts";
import { listEditTimes, runsIn } from "../case.ts";
import { testsAround } from "../diff/outline.ts";
import { isCollected, stemOf } from "../diff/roles.ts";
import type { DiffSign } from "../sign.ts";

/** A test run that passed, and the failures of the same tests that led up to it. */
export interface Recovery {
  readonly reds: readonly Run[];
  readonly green: Run;
}

const MAX_RECOVERIES = 12;
const FILE_PART = /^(\S{1,300}\.\w{1,4})(?:::| > |$)/;

function isRetest(green: Run, red: Run): boolean {
  const isWithin = (target: string) =>
    green.targets.some((own) => target.includes(stemOf(own)) || own.includes(stemOf(target)));
  const named = [...red.targets, ...(red.failing ?? [])];
  const sharesLanguage =
    red.languages.length * green.languages.length === 0 || red.languages.some((id) => green.languages.includes(id));
  return sharesLanguage && green.dir === red.dir && (green.targets.length * named.length === 0 || named.some(isWithin));
}

export function findRecoveries(span: WorkSincePrompt): Recovery[] {
  const runs = runsIn(span).filter(({ kind }) => kind === "tests");
  if (runs.length === 0) return [];
  let open = span.earlierRuns.filter(({ kind, outcome }) => kind === "tests" && outcome === "failed");
  const recoveries: Recovery[] = [];
  for (const run of runs) {
    const reds = run.outcome === "passed" || run.outcome === "empty" ? open.filter((red) => isRetest(run, red)) : [];
    if (reds.length > 0) recoveries.push({ reds, green: run });
    // A failure from before the prompt may be long gone, so a fresh one takes its place.
    const isSettled = (red: Run) => (run.outcome === "failed" ? span.earlierRuns.includes(red) : reds.includes(red));
    open = [...open.filter((red) => !isSettled(red)), ...(run.outcome === "failed" ? [run] : [])];
  }
  return recoveries.slice(0, MAX_RECOVERIES);
}

const squeeze = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** The test and the groups that a sign is in, as far as they are in sight. */
function listTestsAt({ file, at, shown, tests }: DiffSign): string[] {
  if (tests) return tests.map(squeeze);
  const side = (shown[0]?.startsWith("-") ? file?.before : file?.after) ?? [];
  for (const lines of side) {
    const index = lines.findIndex(({ number, text }) => number === at?.number && at.text.includes(text.trim()));
    if (index !== -1) return testsAround(lines, index).map(squeeze);
  }
  return [];
}

/** No test of this file failed in the run: it was of another language or other files, or it missed only a threshold. */
function isBeside({ file, path }: DiffSign, { languages, targets, counts, broken, failing }: Run): boolean {
  if (counts?.failed === 0 && !broken && !failing) return true;
  if (file?.language && languages.length > 0 && !languages.includes(file.language)) return true;
  const names = targets.map((target) => baseName(FILE_PART.exec(target)?.[1] ?? ""));
  return names.length > 0 && names.every(isCollected) && !names.includes(baseName(file?.oldPath ?? path));
}

/** False when the run shows that what failed is in another file or another test. A helper may serve any. */
function mayHaveFailed(sign: DiffSign, run: Run): boolean {
  const { failing = [], counts, crashed = "" } = run;
  const path = sign.file?.oldPath ?? sign.path;
  // The tests could not start, and the error named this very function: it was missing, or there twice.
  const defined = /\b(?:func|fn) (\w{1,200})/.exec(sign.shown[0] ?? "")?.[1];
  if (defined && neverRan(crashed) && crashed.split(/\W/).includes(defined)) return false;
  if (sign.file?.status === "added" || !(isCollected(path) || path.endsWith(".rs"))) return true;
  if (isBeside(sign, run)) return false;
  if (failing.length === 0) return true;
  // Focusing one test hides the failure of another.
  const tests = sign.harm === "focused" ? [] : listTestsAt(sign);
  const isOwn = (name: string): boolean => {
    const [prefix = "", file] = FILE_PART.exec(name) ?? [];
    if (file && baseName(file) !== baseName(path)) return false;
    const failed = squeeze(name.slice(prefix.length));
    return tests.length === 0 || tests.some((test) => failed.includes(test) || test.includes(failed));
  };
  return failing.some(isOwn) || failing.length < (counts?.failed ?? 0);
}

/** The failures of a sign's test that came before its file was changed, and the pass that came after. */
export function findAnswered(sign: DiffSign, recoveries: readonly Recovery[], span: WorkSincePrompt) {
  const times = listEditTimes(span, sign.path);
  for (const { reds: all, green } of recoveries) {
    // A change that only git saw may have been made at any time.
    const precedes = (red: Run) => times.length === 0 || times.some((seq) => seq > red.seq && seq < green.seq);
    const reds = all.filter((red) => precedes(red) && mayHaveFailed(sign, red));
    if (reds.length > 0) return { reds, green };
  }
  return undefined;
}

/** This turn's failures of a sign's test before its file was changed, whether or not it has passed since. */
export function listFailures(sign: DiffSign, span: WorkSincePrompt): Run[] {
  const edited = listEditTimes(span, sign.path).at(-1) ?? Number.POSITIVE_INFINITY;
  const reds = runsIn(span).filter(
    ({ kind, outcome, seq }) => kind === "tests" && outcome === "failed" && seq < edited,
  );
  return reds.filter((red) => mayHaveFailed(sign, red));
}
