// One relation says whether a run holds another run, or a changed file.
import { languageOf } from "../changes/diff/languages.ts";
import type { Run } from "../model/facts.ts";
import { byObject } from "../text/memo.ts";
import { baseName, isAbsolute, isUnder, resolvePath } from "../text/paths.ts";
import type { Grounds } from "./case.ts";
import { checkoutAt, pathIn } from "./checkouts.ts";

export type Answer = "yes" | "no" | "unknown";

export interface Coverage {
  readonly checkout: string;
  /** Absolute files and folders. */
  readonly paths: readonly string[];
  /** Targets that need not be paths: a package, a module, part of a file's name, a container's folder, or what the shell worked out. */
  readonly names: readonly string[];
  readonly filters: readonly string[];
  readonly suite?: string;
  /** Empty means any. */
  readonly languages: readonly string[];
}

/** Targets that are where a project keeps all of its code or tests. */
const WHOLE_TREE =
  /^(?:\.\/)?(?:src|lib|app|(?:[\w-]{1,80}\/)?tests?|spec|__tests__|(?:tests?\/)?[\w.]{1,80}\.Tests?)(?:\/(?:\.\.\.|[\w.]{1,80}\.[cf]sproj)?)?$/;
/** A run in one of these is of the project around it: `cd build && ctest`. */
const OF_ITS_PARENT = /\/(?:(?:_|cmake-)?build(?:dir|[-_/](?:debug|release|tests?))?|tests?)$/i;
const NOT_OF_THE_PATH = /(?:^|\/)tsconfig[\w.]{0,30}$|\/[\w.]{1,80}\.[cf]sproj$|::.*|:\d+$|\/?\.\.\.$|\/?\*.*/;
/** What the shell works out, every package of a scope, or all below an import path: the record does not show which files. */
const OPEN_ENDED = /[$`]|^@[\w-]{1,80}\/\*$|^[\w-]{1,80}\.[a-z]{2,10}\/.{0,200}\.\.\.$/;
/** Suites that a project's plain test command most often leaves out. */
const KEPT_APART =
  /e2e|integ|system|browser|smoke|accept|playwright|cypress|\bui\b|live|slow|perf|bench|visual|contract/;

const limitingTargets = byObject(({ targets }: Run) => (targets.every((each) => WHOLE_TREE.test(each)) ? [] : targets));

/** It was limited to some files, packages or names. */
export const isNarrow = (run: Run): boolean => run.filters.length > 0 || limitingTargets(run).length > 0;

const EVERY_SUITE = "*";
const suiteOf = ({ suite, script = "" }: Run) => (/[:_-](?:ci|all|full)$/.test(script) ? EVERY_SUITE : suite);

function findCoverage(run: Run, grounds: Grounds): Coverage {
  const dir = resolvePath(grounds.evidence.root, run.dir || ".");
  const targets = limitingTargets(run);
  const paths = targets.map((target) => resolvePath(dir, target.replace(NOT_OF_THE_PATH, "") || "."));
  const isMounted = (target: string) =>
    isAbsolute(target) && !isUnder(dir, target) && !isUnder(grounds.evidence.root, target);
  return {
    checkout: checkoutAt(run.dir, grounds),
    paths: paths.length > 0 ? paths : [run.dir === "" ? dir : dir.replace(OF_ITS_PARENT, "")],
    names: targets.filter((target) => /^[@\w][^/]*$|^@/.test(target) || OPEN_ENDED.test(target) || isMounted(target)),
    filters: run.filters,
    suite: run.kind === "tests" ? suiteOf(run) : undefined,
    languages: run.languages,
  };
}

const coveragesIn = byObject((grounds: Grounds) => byObject((run: Run) => findCoverage(run, grounds)));

export const coverageOfRun = (run: Run, grounds: Grounds): Coverage => coveragesIn(grounds)(run);

/** The run as if nothing had limited it but the folder that it was made in. */
export const coverageOfFolder = (run: Run, grounds: Grounds): Coverage =>
  findCoverage({ ...run, targets: [], filters: [], suite: undefined, script: undefined }, grounds);

/** A file, as seen from a run's checkout. It belongs to whichever suite the run is of. */
export function coverageOfFile(path: string, { checkout, suite }: Coverage, { evidence }: Grounds): Coverage {
  const language = languageOf(path);
  return {
    checkout: pathIn(checkout, path, evidence.root) === undefined ? path : checkout,
    paths: [resolvePath(evidence.root, path)],
    names: [],
    filters: [],
    suite,
    languages: language ? [language] : [],
  };
}

function coversPath(outer: Coverage, path: string): Answer {
  // Jest and its like take the start of a file's name for the file.
  if (outer.paths.some((place) => isUnder(place, path) || path.startsWith(`${place}.`))) return "yes";
  if (outer.names.some((name) => OPEN_ENDED.test(name) || isAbsolute(name))) return "unknown";
  const dotted = path.replaceAll("/", ".");
  return outer.names.some((name) => dotted.includes(baseName(name))) ? "yes" : "no";
}

function coversSuite(outer: Coverage, inner: Coverage): Answer {
  if (outer.suite === inner.suite || outer.suite === EVERY_SUITE) return "yes";
  if (inner.suite === EVERY_SUITE) return outer.suite === undefined ? "unknown" : "no";
  if (outer.suite === undefined) return KEPT_APART.test(inner.suite ?? "") ? "no" : "unknown";
  return inner.suite === undefined && !KEPT_APART.test(outer.suite) ? "unknown" : "no";
}

function coversFilters(outer: Coverage, inner: Coverage): Answer {
  return outer.filters.every((filter) => inner.filters.includes(filter)) ? "yes" : "no";
}

/** Whether all that `inner` checks is checked by `outer` too. */
export function covers(outer: Coverage, inner: Coverage): Answer {
  if (outer.checkout !== inner.checkout) return "no";
  const anyLanguage = outer.languages.length === 0 || inner.languages.length === 0;
  if (!anyLanguage && !outer.languages.some((language) => inner.languages.includes(language))) return "no";
  const paths = inner.paths.map((path) => coversPath(outer, path));
  const answers = [coversSuite(outer, inner), coversFilters(outer, inner), ...paths];
  if (answers.includes("no")) return "no";
  return answers.includes("unknown") ? "unknown" : "yes";
}

export const runCovers = (outer: Run, inner: Run, grounds: Grounds): Answer =>
  covers(coverageOfRun(outer, grounds), coverageOfRun(inner, grounds));

/** Whether a run was made in another's folder, or below it. */
export const isPartOf = (outer: Run, inner: Run, grounds: Grounds): boolean =>
  covers(coverageOfFolder(outer, grounds), coverageOfFolder(inner, grounds)) !== "no";

/** Whether a file is among those that a run was pointed at, whichever tests in it were chosen. */
export function runReaches(run: Run, path: string, grounds: Grounds): Answer {
  const outer = { ...coverageOfRun(run, grounds), filters: [] };
  return covers(outer, coverageOfFile(path, outer, grounds));
}
