// What a run reaches: which checkout, which files, and which other runs it makes obsolete.

import type { Evidence } from "../evidence/state.ts";
import type { Run } from "../model/facts.ts";
import { byObject, byText } from "../text/memo.ts";
import { dirName, isAbsolute, isUnder, relativeTo, resolvePath } from "../text/paths.ts";
import type { Context } from "./ruling.ts";

const WORKTREE = /^(?:\.[\w-]{1,40}\/|\.)?worktrees\/[^/]+/;
const WHOLE_TREE =
  /^(?:\.\/)?(?:src|lib|app|(?:[\w-]{1,80}\/)?tests?|spec|__tests__|(?:tests?\/)?[\w.]{1,80}\.Tests?)(?:\/(?:\.\.\.|[\w.]{1,80}\.[cf]sproj)?)?$/;

/** A run in one of these is of the project around it: `cd build && ctest`. */
const OF_ITS_PARENT = /\/(?:(?:_|cmake-)?build(?:dir|[-_/](?:debug|release|tests?))?|tests?)$/i;

/** The checkout that a run was made in: "" for the project's own. */
export const checkoutOfRun = ({ dir }: Run, context: Context): string =>
  isAbsolute(dir) ? checkoutsIn(context)(dir) : worktreeOf(dir);

const worktreeOf = byText((path) => WORKTREE.exec(path)?.[0] ?? "");

const checkoutsIn = byObject(({ evidence }: Context) => byText((dir) => checkoutAround(dir, evidence)));

function checkoutAround(dir: string, evidence: Evidence): string {
  if (isUnder(dir, evidence.root)) return dir;
  // A run in a package of a sibling checkout belongs to the folder that holds the edits too.
  for (let folder = dir; folder !== "" && !isUnder(folder, evidence.root); folder = dirName(folder)) {
    if (/^\/(?:tmp|var\/folders|home|Users)$/.test(folder)) break;
    if (evidence.touches.some(({ path }) => isUnder(folder, path))) return folder;
  }
  return dir;
}

/** A changed file's path inside a checkout, or nothing when it is elsewhere. */
export function pathIn(checkout: string, path: string, root: string): string | undefined {
  if (checkout === "") return isAbsolute(path) || worktreeOf(path) ? undefined : path;
  const inFull = (each: string) => (isAbsolute(each) ? each : `${root}/${each}`);
  const [folder, file] =
    isAbsolute(checkout) === isAbsolute(path) ? [checkout, path] : [inFull(checkout), inFull(path)];
  return isUnder(folder, file) ? relativeTo(folder, file) : undefined;
}

const targetsOf = byObject(({ targets }: Run) => (targets.every((each) => WHOLE_TREE.test(each)) ? [] : targets));

export const isNarrow = (run: Run): boolean => run.filters.length > 0 || targetsOf(run).length > 0;

const folderOf = (run: Run, root: string): string => foldersUnder(root)(run.dir);
const foldersUnder = byText((root) => byText((dir) => resolvePath(root, dir || ".")));

/** The files and folders that a run is limited to, as absolute paths. */
const placesOf = (run: Run, root: string): string[] => placesByRun(run)(root);
const placesByRun = byObject((run: Run) => byText((root) => findPlaces(run, root)));

function findPlaces(run: Run, root: string): string[] {
  const dir = folderOf(run, root);
  const places = targetsOf(run).map((target) =>
    resolvePath(
      dir,
      target.replace(/(?:^|\/)tsconfig[\w.]{0,30}$|\/[\w.]{1,80}\.[cf]sproj$|::.*|:\d+$|\/?\.\.\.$|\/?\*.*/, "") || ".",
    ),
  );
  return places.length > 0 ? places : [run.dir === "" ? dir : dir.replace(OF_ITS_PARENT, "")];
}

/** Jest and its like take the start of a file's name for the file. */
const isAt = (place: string, file: string): boolean => isUnder(place, file) || file.startsWith(`${place}.`);

export const reaches = (run: Run, path: string, root: string): boolean =>
  placesOf(run, root).some((place) => isAt(place, resolvePath(root, path)));

export const countTests = ({ counts }: Run): number => (counts ? counts.passed + counts.failed : 0);

const shareLanguage = (first: Run, second: Run): boolean =>
  first.languages.length === 0 ||
  second.languages.length === 0 ||
  first.languages.some((language) => second.languages.includes(language));

/** Whether two runs are of the same tests or rules, if not of the same amount of them. */
export function overlap(first: Run, second: Run, root: string): boolean {
  const sameTool = first.kind === "tests" || first.runner === second.runner || first.script || second.script;
  if (!sameTool || !shareLanguage(first, second)) return false;
  const one = folderOf(first, root);
  const other = folderOf(second, root);
  return isUnder(one, other) || isUnder(other, one);
}

/** A failure that never got as far as checking anything: a mistyped command, a wrong folder, a missing tool. */
export const isFalseStart = (run: Run): boolean =>
  run.outcome === "failed" &&
  countTests(run) === 0 &&
  Boolean(run.missing || run.bare || (run.broken && run.kind === "tests"));

/** Suites that a project's plain test command most often leaves out. */
const KEPT_APART =
  /e2e|integ|system|browser|smoke|accept|playwright|cypress|\bui\b|live|slow|perf|bench|visual|contract/;

/** `npm test` holds `test:unit`, unless it ran fewer tests. */
const mayHoldSuite = (later: Run, earlier: Run): boolean =>
  later.outcome === "passed" &&
  !later.suite &&
  !isNarrow(later) &&
  isUnder(later.dir, earlier.dir) &&
  countTests(later) >= countTests(earlier) &&
  (!KEPT_APART.test(earlier.suite ?? "") || /\b(?:ci|all|full)\b/.test(later.script ?? ""));

function covers(later: Run, earlier: Run, root: string): boolean {
  if (later.command === earlier.command && later.dir === earlier.dir)
    return (
      later.outcome === "failed" ||
      later.runner === earlier.runner ||
      !later.counts ||
      !earlier.counts ||
      (earlier.outcome === "failed" && later.exitedZero === true)
    );
  if (!overlap(later, earlier, root)) return false;
  // Most task runners look upwards for their project, so the same task from a subfolder is the same run.
  const sameTask =
    later.script && later.command === earlier.command && !/^(?:npm|pnpm|yarn|bun|make)\b/.test(later.script);
  if (sameTask && countTests(later) >= countTests(earlier)) return true;
  const otherSuite = later.kind === "tests" && later.suite !== earlier.suite;
  if (otherSuite && mayHoldSuite(later, earlier)) return true;
  if (otherSuite && (earlier.suite || later.outcome === "failed")) return false;
  const sameDir = later.dir === earlier.dir;
  if (
    sameDir &&
    !isNarrow(earlier) &&
    !earlier.suite &&
    countTests(earlier) > 0 &&
    countTests(later) >= countTests(earlier)
  )
    return !earlier.failFast || !isNarrow(later);

  if (!later.filters.every((filter) => earlier.filters.includes(filter))) return false;
  // Resolving every target of a long session's runs is most of what judging a claim costs.
  if (sameDir && targetsOf(later).length === 0 && earlier.targets.every((target) => /^\w/.test(target))) return true;
  const places = placesOf(later, root);
  return placesOf(earlier, root).every((inner) => places.some((outer) => isUnder(outer, inner)));
}

function replaces(later: Run, earlier: Run, root: string): boolean {
  const conclusive = earlier.outcome === "passed" || (earlier.outcome === "failed" && !isFalseStart(earlier));
  if (!conclusive) return later.outcome === "passed" || later.outcome === "failed" || covers(later, earlier, root);
  const decides = later.outcome === "passed" || (later.outcome === "failed" && !isFalseStart(later));
  return (decides || (later.outcome === "unknown" && earlier.outcome === "failed")) && covers(later, earlier, root);
}

/** A script that passes as a whole has passed each tool that it was seen to hold, whichever of them it prints. */
const holdsFailure = (later: Run, red: Run, runs: readonly Run[]): boolean =>
  red.outcome === "failed" &&
  later.exitedZero === true &&
  later.script !== undefined &&
  red.script === undefined &&
  later.dir === red.dir &&
  !isNarrow(later) &&
  runs.some(
    ({ command, dir, runner }) =>
      command === later.command && dir === later.dir && runner === red.runner && runner !== later.runner,
  );

const MAX_COMPARED = 40;

/** The latest result of each suite, oldest first. */
export function latestRunPerSuite(runs: readonly Run[], root: string): Run[] {
  const kept: Run[] = [];
  for (const run of runs.slice(-MAX_COMPARED).reverse()) {
    if (!kept.some((later) => replaces(later, run, root) || holdsFailure(later, run, runs))) kept.push(run);
  }
  return kept.reverse();
}
