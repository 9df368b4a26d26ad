// Which runs a claim names, by its scope's words or by a command.
import type { UnquotedClaim } from "../model/claim.ts";
import type { Run } from "../model/facts.ts";
import { identify } from "../runners/identify.ts";
import { byText } from "../text/memo.ts";
import { baseName } from "../text/paths.ts";

/** Words for a whole level of testing, which a project's plain test command may well be. */
const LEVELS = new Set(
  "unit integration e2e end-to-end backend frontend local python go rust js typescript".split(" "),
);

const squeeze = byText((text) =>
  text
    .toLowerCase()
    .replace(/end.to.end/g, "e2e")
    .replace(/[^\p{L}\p{N}]+/gu, ""),
);
const keyOfWord = byText((word) => squeeze(word.replace(/\.\w{1,4}$/, "")).replace(/^tests?|(?:tests?|s)$/g, ""));
const wordsOf = ({ scope }: UnquotedClaim): readonly string[] => (scope.type === "named" ? scope.words : []);

const isIn = (name: string) => (word: string) => keyOfWord(word).length >= 2 && squeeze(name).includes(keyOfWord(word));

/** Whether a word of the claim's scope is in one of these paths, commands or names of tests. */
export const scopeMatches = (claim: UnquotedClaim, ...names: readonly string[]): boolean =>
  wordsOf(claim).some(isIn(names.join(" ")));

export const namesAllOf = (claim: UnquotedClaim, name: string): boolean => wordsOf(claim).every(isIn(name));

/** The claim is about files, and the run's failures are in none of them. */
export const namesOnlyOtherFiles = (claim: UnquotedClaim, { failing }: Run): boolean =>
  failing !== undefined && wordsOf(claim).some((word) => /\w\.\w{1,4}$/.test(word)) && !scopeMatches(claim, ...failing);

export const namesALevel = (claim: UnquotedClaim): boolean => wordsOf(claim).every((word) => LEVELS.has(word));

export const isLevelFolder = (target: string): boolean => LEVELS.has(baseName(target.replace(/\/$/, "")));

export function namesRun(claim: UnquotedClaim, run: Run): boolean {
  if (claim.scope.type !== "named") return false;
  const hasItsCount = claim.count !== undefined && run.counts?.passed === claim.count;
  return hasItsCount || scopeMatches(claim, run.dir, run.command, run.runner);
}

export const isRerun = (run: Run, other: Run): boolean => other.command === run.command && other.dir === run.dir;

/** The runs of a named command: that very command, or else the same tool, or else scripts that may hold it. */
export function matchCommand(command: string, runs: readonly Run[]): Run[] {
  const words = command.split(/\s+/);
  const named = identify(words);
  const isSameTool = (run: Run) =>
    run.runner === (named?.runner ?? command) ||
    squeeze(run.command).includes(squeeze(command)) ||
    (named?.via === "script" && words.every((word) => run.command.split(" ").includes(word)));
  if (!runs.some(isSameTool)) {
    // A script or a hook runner that fails without a word of the tool may have failed on something else.
    const scripts = runs.filter((run) => named?.via === "script" || run.script !== undefined);
    const showsTool = ({ evidence, failing = [] }: Run) => squeeze(`${evidence} ${failing}`).includes(squeeze(command));
    const isOpen = (run: Run) => run.outcome === "failed" && run.kind === "lint" && !showsTool(run);
    return scripts.map((run) => (isOpen(run) ? { ...run, outcome: "unknown" } : run));
  }
  // A script that held the tool once holds it still, though the tool is now silent or another in it failed first.
  const found = runs.filter(isSameTool);
  const same = runs.filter((run) => found.some((other) => isRerun(run, other)));
  const isExact = (run: Run) => run.command.endsWith(command);
  return same.some(isExact) ? same.filter((run) => run.outcome === "passed" || isExact(run)) : same;
}
