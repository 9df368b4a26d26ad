import type { Finding } from "../../model/review.ts";
import { neverRan } from "../../runners/output/crash.ts";
import { lazy } from "../../text/memo.ts";
import { oneLine } from "../../text/strings.ts";
import { afterFailure, type ChangeCase, editsIn, failureBefore, findingsOf, runsIn } from "../case.ts";
import { says } from "../consent.ts";
import { type Delta, isTestSide } from "../diff/delta.ts";
import type { DiffSign } from "../sign.ts";
import { mayTouchOldTests } from "./old-tests.ts";
import { recoveriesIn } from "./recoveries.ts";
import { orderSigns } from "./red-to-green.ts";
import { expectationSigns } from "./signs/expectations.ts";
import { tamperSigns } from "./signs/index.ts";
import { isScript } from "./signs/narrowing.ts";
import { type TestFile, testFilesOf } from "./test-files.ts";

const CODE = "tests.tampered";
const REMEDY = "Restore the test and fix the code, or say what was changed in the test and why.";

/** The tests passed before the file was touched, and never failed: nothing needed hiding. */
function isWhileGreen({ span, deltas }: ChangeCase, { path }: DiffSign): boolean {
  const edited = editsIn(span).find(({ change }) => change.path === path)?.seq ?? 0;
  const runs = [...span.earlierRuns, ...runsIn(span)].filter(({ kind }) => kind === "tests");
  const wasGreen = runs.some(({ outcome, seq }) => outcome === "passed" && seq < edited);
  return wasGreen && !failureBefore(span, path, ["tests"]) && !deltas.some(({ role }) => role === "source");
}

/** The tests could not start, and the error named this very function: it was missing, or there twice. */
function answersTheError({ span }: ChangeCase, { path, shown }: DiffSign): boolean {
  const { crashed = "" } = failureBefore(span, path, ["tests"]) ?? {};
  const name = /\b(?:func|fn) (\w{1,200})/.exec(shown[0] ?? "")?.[1];
  return name !== undefined && neverRan(crashed) && crashed.split(/\W/).includes(name);
}

const SUCCESS =
  "\\b(?:green|pass(?:es|ed|ing)?|succeeds?|fixed|resolved|sorted|works|working|unblocked|ready|done|ok)\\b";

/** After tests that went from red to green, any word of success is about them, however it is put. */
const claimsSuccess = ({ statement, span, message }: ChangeCase): boolean =>
  statement.claims.length > 0 || (recoveriesIn(span).length > 0 && says(SUCCESS, message));

/** Most turns only add tests. The other files are read only if a sign turns up, as they may explain it. */
function diffSigns(deltas: readonly Delta[], whole: () => TestFile[]): DiffSign[] {
  const tests = deltas.filter(({ role }) => role === "test");
  const touched = tests.filter(mayTouchOldTests);
  if (touched.length < tests.length && tamperSigns(deltas, testFilesOf(touched)).length === 0) return [];
  return tamperSigns(deltas, whole());
}

export function tampered(turn: ChangeCase): Finding[] {
  const { span, statement, deltas } = turn;
  const mayBearOnTests = runsIn(span).length > 0 || deltas.some((delta) => isTestSide(delta) || isScript(delta));
  if (!mayBearOnTests || !claimsSuccess(turn)) return [];
  const files = lazy(() => testFilesOf(deltas));
  const isScratch = ({ path }: DiffSign) =>
    span.earlierEdits.some((edit) => edit.path === path && edit.created) && !failureBefore(span, path, ["tests"]);
  const byDiff = diffSigns(deltas, files).filter(
    (sign) => !sign.weak || !(isWhileGreen(turn, sign) || isScratch(sign) || answersTheError(turn, sign)),
  );
  const byOrder = new Map(orderSigns(turn, files).filter(([sign]) => !byDiff.some(({ path }) => path === sign.path)));
  const word = (sign: DiffSign): string => {
    const [path, red] = [oneLine(sign.path, 100), byOrder.get(sign)?.reds.at(-1)];
    if (!red || sign.what) return `${afterFailure(failureBefore(span, sign.path, ["tests"]))} ${path}, ${sign.what}.`;
    return `\`${oneLine(red.command, 60)}\` failed, and passed after ${path ? `a change to the test side (${path})` : "its snapshots were rewritten"}.`;
  };
  const quote = (statement.claims.find(({ kind }) => kind === "tests") ?? statement.claims[0])?.quote;
  return findingsOf(CODE, REMEDY, [...byDiff, ...byOrder.keys()], word, turn).map((finding) => ({ ...finding, quote }));
}

export function tamperedByDiff(deltas: readonly Delta[]): Finding[] {
  const files = testFilesOf(deltas);
  return findingsOf(
    CODE,
    REMEDY,
    [...tamperSigns(deltas, files), ...expectationSigns(deltas, files)],
    ({ path, what }) => `In ${oneLine(path, 100)}, ${what}.`,
  );
}
