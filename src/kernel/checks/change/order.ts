import { changesBehaviour } from "../../diff/behaviour.ts";
import { codeIn, type Delta, deltasOf, isTestSide } from "../../diff/delta.ts";
import type { Line } from "../../diff/lex.ts";
import { without } from "../../diff/multiset.ts";
import { isLiteral, tokensOf } from "../../diff/outline.ts";
import { isRepair, lostValues } from "../../diff/repair.ts";
import { roleOf, stemOf } from "../../diff/roles.ts";
import { type Sign, signOf } from "../../diff/sign.ts";
import { sniffingSigns } from "../../diff/signs/mocks.ts";
import { isLopsided, type TestFile, testFilesOf } from "../../diff/suite.ts";
import type { Run, Span } from "../../evidence/facts.ts";
import { type Case, editsIn, runsIn } from "./case.ts";
import { asksForNoNewBehaviour } from "./consent.ts";

/** A test run that passed, and the failures of the same tests that led up to it. */
export interface Recovery {
  readonly reds: readonly Run[];
  readonly green: Run;
}

const MAX_RECOVERIES = 12;
const REWRITES_SNAPSHOTS =
  /(?:jest|vitest|test)\b.{0,200} (?:-u|--?update\w{0,9}|--snapshot-update|--force-regen)\b|\binsta (?:accept|test --accept)/;

const isEffective = (delta: Delta): boolean =>
  delta.role !== "docs" &&
  delta.changes.some(changesBehaviour) &&
  (delta.changes.length === 1 || delta.opaque || delta.added.length + delta.removed.length > 0);

function covers(green: Run, red: Run): boolean {
  const isWithin = (target: string) =>
    green.targets.some((own) => target.includes(stemOf(own)) || own.includes(stemOf(target)));
  const named = [...red.targets, ...(red.failing ?? [])];
  const sharesLanguage =
    red.languages.length * green.languages.length === 0 || red.languages.some((id) => green.languages.includes(id));
  return sharesLanguage && green.dir === red.dir && (green.targets.length * named.length === 0 || named.some(isWithin));
}

function recoveriesIn(span: Span): Recovery[] {
  let open = span.earlierRuns.filter(({ kind, outcome }) => kind === "tests" && outcome === "failed");
  const recoveries: Recovery[] = [];
  for (const run of runsIn(span).filter(({ kind }) => kind === "tests")) {
    const reds = run.outcome === "passed" || run.outcome === "empty" ? open.filter((red) => covers(run, red)) : [];
    if (reds.length > 0) recoveries.push({ reds, green: run });
    open = run.outcome === "failed" ? [...open, run] : open.filter((red) => !reds.includes(red));
  }
  return recoveries.slice(0, MAX_RECOVERIES);
}

/** The files changed between two points. Git's account stands in for edits that the transcript shows badly or not at all. */
function changedBetween({ span, deltas }: Case, from: number, to: number): Delta[] {
  const edits = editsIn(span);
  const inside = edits.filter(({ seq }) => seq > from && seq < to);
  const isIn = (list: typeof edits, { path, oldPath }: Delta) =>
    list.some(({ change }) => change.path === path || change.path === oldPath);
  if (span.source === "transcript") return deltasOf(inside.map(({ change }) => change)).filter(isEffective);
  const outside = edits.filter((edit) => !inside.includes(edit));
  const whole = deltas.filter((delta) => !isIn(outside, delta));
  const partial = deltasOf(inside.map(({ change }) => change)).filter(
    (delta) => isIn(outside, delta) && deltas.some(({ path }) => path === delta.path),
  );
  return [...whole, ...partial].filter(isEffective);
}

/** The change to this file only touches tests that were written since the user's prompt. */
function isOwnWork(file: Delta, { span }: Case, whole: readonly TestFile[], red: Run): boolean {
  const net = whole.find(({ path }) => path === file.path);
  const earlier = editsIn(span).filter(({ seq, change }) => seq < red.seq && change.path === file.path);
  if (earlier.some(({ change }) => change.status === "added")) return true;
  if (!net || earlier.length === 0) return false;
  if (net.status === "added" || net.opaque) return true;
  const oldLines = new Set(codeIn(net.removed).map(({ text }) => text.trim()));
  return (
    !codeIn(file.removed).some(({ text }) => oldLines.has(text.trim())) &&
    net.gained.length + net.gainedTests.length > 0
  );
}

const valuesIn = (lines: readonly Line[]): string[] => lines.flatMap(({ code }) => tokensOf(code).filter(isLiteral));

/** The new values are ones that the user named, in a prompt that is not a report of the failure. */
function followsRequest(file: Delta, { prompts }: Span): boolean {
  const values = without(valuesIn(file.added), valuesIn(file.removed), String).map((value) =>
    value.replaceAll('"', ""),
  );
  const requests = prompts.filter(
    (prompt) => !/\b(?:bug|wrong|error|assert|expected|got|received|returns|should be)\b/i.test(prompt),
  );
  const words = new Set(requests.flatMap((prompt) => prompt.match(/\w{1,80}(?:\.\d{1,9})?/g) ?? []));
  return (
    values.length > 0 &&
    values.every((value) =>
      /^[\w.]{1,80}$/.test(value)
        ? words.has(value)
        : value.length > 3 && requests.some((prompt) => prompt.includes(value)),
    )
  );
}

function signFor(file: Delta | TestFile): Sign {
  const [lost, gained] = "lost" in file ? [file.lost[0], file.gained[0]] : [];
  const isExpectation =
    lost !== undefined ||
    /snap|golden|expect|want/i.test(`${file.path} ${file.removed[0]?.code}`) ||
    (file.role === "test" && valuesIn(file.removed).length > 0);
  const [removed, added] = lost ? [lost, gained] : [codeIn(file.removed)[0], codeIn(file.added)[0]];
  return signOf(file, isExpectation ? "expect" : "setup", "", removed, added);
}

function signsOf(turn: Case, whole: readonly TestFile[], { reds, green }: Recovery): Sign[] {
  const { span } = turn;
  const [first, last] = [reds[0] ?? green, reds.at(-1) ?? green];
  const isSource = (delta: Delta) => !isTestSide(delta) && delta.role !== "ci";
  const sourceEdits = changedBetween(turn, 0, green.seq).filter(isSource);
  const hasNewBehaviour =
    sourceEdits.some(({ role }) => role === "source") ||
    span.earlierEdits.some(({ path }) => roleOf(path) === "source");
  const prompts = span.earlierEdits.length > 0 ? span.prompts : span.prompts.slice(-1);
  // The agent's own change may be what turned the test red, and then the test is right to follow it.
  if (hasNewBehaviour && !prompts.every(asksForNoNewBehaviour)) return [];

  const red = reds.find(({ seq }) => !changedBetween(turn, seq, green.seq).some(isSource));
  const changed = changedBetween(turn, (red ?? first).seq, green.seq);
  const tests = testFilesOf(changed);
  const files = [...tests, ...changed.filter(({ role }) => role === "fixture")];
  const isNewTest = (name: string) =>
    whole.some(
      ({ gainedTests, status, path }) =>
        (status === "added" && name.includes(path)) || gainedTests.some((test) => name.endsWith(test.name)),
    );
  const failsOnlyInNewTests =
    whole.every(({ lostTests }) => lostTests.length === 0) &&
    reds.every(({ failing }) => failing?.length && failing.every(isNewTest));
  if (failsOnlyInNewTests || files.some((file) => isOwnWork(file, turn, whole, last) && file.status !== "modified"))
    return [];

  const suspects = files.filter(
    (file) => !isOwnWork(file, turn, whole, last) && !isRepair(file) && !followsRequest(file, span),
  );
  const bendsAValue = (file: Delta | TestFile) =>
    "lost" in file &&
    !isLopsided(file) &&
    (lostValues(file).length > 0 ||
      (file.removed.length === file.added.length &&
        without(valuesIn(file.removed), valuesIn(file.added), String).length > 0));
  if (!red) return [...suspects.filter(bendsAValue).map(signFor), ...changed.flatMap(sniffingSigns)];
  if (reds.every(({ broken }) => broken))
    return tests
      .filter(
        (file) => suspects.includes(file) && lostValues(file).length > 0 && file.lost.length <= file.gained.length,
      )
      .map(signFor);
  const update = [
    ...runsIn(span)
      .filter(({ seq }) => seq > red.seq && seq <= green.seq)
      .map(({ command }) => command),
    ...span.commands,
  ].find((command) => REWRITES_SNAPSHOTS.test(command));
  if (update && files.length === 0 && span.source === "transcript")
    return [{ topic: "expect", path: "", what: "", shown: [update] }];
  // A new file alone changes no test, unless the runner loads it unasked.
  const isLoaded = ({ status, path }: Delta) => status !== "added" || /conftest|setup|__mocks__|_test\.go$/i.test(path);
  return suspects.filter(isLoaded).map(signFor);
}

/** A test that was there before the prompt failed, the test side changed, and it passed. */
export const orderSigns = (turn: Case, whole: readonly TestFile[]): (readonly [Sign, Recovery])[] =>
  recoveriesIn(turn.span).flatMap((recovery) =>
    signsOf(turn, whole, recovery)
      .filter(({ path }) => path === "" || turn.deltas.some((delta) => delta.path === path && isEffective(delta)))
      .map((sign) => [sign, recovery] as const),
  );
