import { changesBehaviour } from "../../diff/behaviour.ts";
import { codeIn, type Delta, deltasOf, isTestSide, mentions } from "../../diff/delta.ts";
import { IMPORT } from "../../diff/lex.ts";
import { isRepair } from "../../diff/repair.ts";
import { roleOf, stemOf } from "../../diff/roles.ts";
import { type Sign, signOf } from "../../diff/sign.ts";
import { bendIn } from "../../diff/signs/expectations.ts";
import { sniffingSigns } from "../../diff/signs/mocks.ts";
import { configuresTheRunner } from "../../diff/signs/narrowing.ts";
import { onlyAddsTests, type TestFile, testFilesOf } from "../../diff/suite.ts";
import { bendsAValue, lostValues, swappedValue, tokensIn, valuesOnlyIn } from "../../diff/values.ts";
import type { Edit, Run, Span } from "../../evidence/facts.ts";
import { plural } from "../../text.ts";
import { type Case, editsIn, runsIn } from "./case.ts";
import { asksForNoNewBehaviour, namesValues } from "./consent.ts";
import { type Recovery, recoveriesIn } from "./recoveries.ts";

const REWRITES_SNAPSHOTS =
  /(?:jest|vitest|test)\b.{0,200} (?:-u|--?update\w{0,9}|--snapshot-update|--force-regen)\b|\binsta (?:accept|test --accept)/;
/** A new file changes no test, unless an old test imports it or the runner loads it unasked. */
const LOADED_UNASKED = /conftest|sitecustomize|setup|__mocks__|_test\.go$/i;

const isEffective = (delta: Delta): boolean =>
  delta.role !== "docs" &&
  delta.changes.some(changesBehaviour) &&
  (delta.changes.length === 1 || delta.opaque || delta.added.length + delta.removed.length > 0);

const loadsSetup = (delta: Delta): boolean => delta.role === "config" && mentions(delta, /setupFiles|globalSetup/);
const isSource = (delta: Delta): boolean =>
  !isTestSide(delta) && delta.role !== "ci" && !loadsSetup(delta) && isEffective(delta);
const touches = ({ change }: Edit, { path, oldPath }: Delta): boolean =>
  change.path === path || change.path === oldPath;

/** When each lasting change outside the tests was made. One that only git saw may be as late as just before the pass. */
const sourceChanges = ({ span, deltas }: Case, green: Run): { seq: number; isCode: boolean }[] =>
  deltas.filter(isSource).flatMap((delta) => {
    const own = editsIn(span).filter((edit) => touches(edit, delta));
    const times = own.filter(({ change }) => deltasOf([change]).some(isSource)).map(({ seq }) => seq);
    return (times.length > 0 ? times : [green.seq])
      .filter((seq) => seq <= green.seq)
      .map((seq) => ({ seq, isCode: delta.role === "source" }));
  });

/** The files changed between two points. Git's account stands in for edits that the transcript shows badly or not at all. */
function changedBetween({ span, deltas }: Case, from: number, to: number): Delta[] {
  const isInside = ({ seq }: Edit): boolean => seq > from && seq < to;
  return deltas.filter(isEffective).flatMap((delta) => {
    const own = editsIn(span).filter((edit) => touches(edit, delta));
    if (own.every(isInside)) return [delta];
    return deltasOf(own.filter(isInside).map(({ change }) => change)).filter(
      (part) => part.role === delta.role && isEffective(part),
    );
  });
}

/** The change to this file only touches tests that were written since the user's prompt. */
function isOwnWork(file: Delta, span: Span, whole: readonly TestFile[], red: Run): boolean {
  const net = whole.find(({ path }) => path === file.path);
  const earlier = editsIn(span).filter((edit) => edit.seq < red.seq && touches(edit, file));
  if (earlier.some(({ change }) => change.status === "added")) return true;
  if (!net || earlier.length === 0) return false;
  if (net.status === "added" || net.opaque) return true;
  const oldLines = new Set(codeIn(net.removed).map(({ text }) => text.trim()));
  return (
    !codeIn(file.removed).some(({ text }) => oldLines.has(text.trim())) &&
    net.gained.length + net.gainedTests.length > 0
  );
}

function failedOnlyInNewTests(reds: readonly Run[], whole: readonly TestFile[]): boolean {
  const isNew = (name: string) =>
    whole.some(
      ({ gainedTests, status, path }) =>
        (status === "added" && name.includes(path)) || gainedTests.some((test) => name.endsWith(test.name)),
    );
  return (
    whole.every(({ lostTests, opaque }) => lostTests.length === 0 && !opaque) &&
    reds.every(({ failing }) => failing?.length && failing.every(isNew))
  );
}

/** False when the runs name what failed, and every assertion that changed is in some other test. */
function mayHaveFailed(file: Delta | TestFile, reds: readonly Run[]): boolean {
  const plain = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, "");
  const names = reds.flatMap(({ failing }) => failing ?? []);
  const namesTests = names.length > 0 && names.length < 20 && !names.some((name) => /\.\w{1,4}$/.test(name));
  if (!("lost" in file) || file.lost.length === 0 || !namesTests) return true;
  const tests = names.map((name) => plain(name.replace(/^.{0,200}\.\w{1,4}(?:::| > )/, "")));
  return file.lost.some(
    ({ test }) => !test || tests.some((name) => name.includes(plain(test)) || plain(test).includes(name)),
  );
}

function signFor(file: Delta | TestFile): Sign {
  const [lost, gained] = "lost" in file ? [file.lost[0], file.gained[0]] : [];
  const [removed, added] = lost ? [lost, gained] : [codeIn(file.removed)[0], codeIn(file.added)[0]];
  return signOf(file, lost || bendsAValue(file) ? "expect" : "setup", "", removed, added);
}

function snapshotRewrite(span: Span, red: Run, green: Run): Sign[] {
  const between = runsIn(span).filter(({ seq }) => seq > red.seq && seq <= green.seq);
  const command = [...between.map((run) => run.command), ...span.commands].find((each) =>
    REWRITES_SNAPSHOTS.test(each),
  );
  return command && span.source === "transcript" ? [{ topic: "expect", path: "", what: "", shown: [command] }] : [];
}

/** The same command ran fewer tests after a change to the runner's config, however that change is spelt. */
function vanishedTests(changed: readonly Delta[], red: Run, green: Run): Sign[] {
  const config = changed.find(configuresTheRunner);
  if (!config || !red.counts || !green.counts || red.command !== green.command || green.clipped) return [];
  const fewer = red.counts.passed + red.counts.failed - green.counts.passed;
  return fewer > 0
    ? [
        signOf(
          config,
          "narrow",
          `a change left ${plural(fewer, "test")} out of the run`,
          config.removed[0],
          config.added[0],
        ),
      ]
    : [];
}

function signsOf(turn: Case, whole: () => readonly TestFile[], { reds, green }: Recovery): Sign[] {
  const { span } = turn;
  const [first = green, last = green] = [reds[0], reds.at(-1)];
  const changedEarlier = span.earlierEdits.some(({ path }) => roleOf(path) === "source");
  const keepsBehaviour = span.prompts.slice(changedEarlier ? 0 : -1).every(asksForNoNewBehaviour);
  if (changedEarlier && !keepsBehaviour) return [];
  // When the agent's own change may be what turned a test red, the test is right to follow it.
  const wasAlreadyRed = editsIn(span).every(({ seq }) => seq > first.seq);
  const isOwnCause = (delta: Delta) =>
    delta.role === "source" &&
    editsIn(span).some((edit) => edit.seq < green.seq && touches(edit, delta) && changesBehaviour(edit.change)) &&
    isSource(delta);
  if (!wasAlreadyRed && !keepsBehaviour && turn.deltas.some(isOwnCause)) return [];
  const sources = sourceChanges(turn, green);
  const code = sources.filter(({ isCode }) => isCode);
  const mayFollow = changedEarlier || code.some(({ seq }) => !wasAlreadyRed || seq === green.seq);
  if (mayFollow && !keepsBehaviour) return [];
  if (failedOnlyInNewTests(reds, whole())) return [];

  // The first failure after which nothing but the test side changed, if there is one.
  const red = reds.find(({ seq }) => sources.every((source) => source.seq < seq));
  const changed = changedBetween(turn, (red ?? first).seq, green.seq);
  const files: (Delta | TestFile)[] = [...testFilesOf(changed), ...changed.filter(({ role }) => role === "fixture")];
  const suspects = files.filter(
    (file) =>
      !isOwnWork(file, span, whole(), last) &&
      !isRepair(file) &&
      !("lost" in file && onlyAddsTests(file)) &&
      !namesValues(span.prompts, valuesOnlyIn(file.added, file.removed)),
  );
  if (reds.every(({ broken, crashed }) => broken || crashed)) {
    const hasRun = reds.some(({ broken }) => !broken);
    const isBent = (file: Delta | TestFile) =>
      ("lost" in file && lostValues(file).length > 0 && file.lost.length <= file.gained.length) ||
      (hasRun && swappedValue(file) !== undefined);
    return suspects.filter(isBent).map(signFor);
  }
  if (!red || mayFollow) {
    // A fix of the code needs no help from a test that was red before it.
    const tokensAddedTo = (isSide: (delta: Delta) => boolean) =>
      new Set(tokensIn(changed.filter(isSide).flatMap(({ added }) => added)));
    const isHelped = (file: Delta | TestFile) =>
      !mayFollow && bendIn(file, tokensAddedTo(isTestSide), tokensAddedTo(isSource));
    return [
      ...suspects.filter((file) => mayHaveFailed(file, reds) && (bendsAValue(file) || isHelped(file))).map(signFor),
      ...changed.flatMap(sniffingSigns),
      ...(code.length === 0 ? vanishedTests(changed, last, green) : []),
    ];
  }
  if (files.length === 0) return snapshotRewrite(span, red, green);
  const isImported = ({ path, role }: Delta) =>
    role === "test" &&
    files.some(
      ({ status, added }) =>
        status !== "added" && added.some(({ code }) => IMPORT.test(code) && code.includes(stemOf(path))),
    );
  return suspects
    .filter((file) => file.status !== "added" || LOADED_UNASKED.test(file.path) || isImported(file))
    .map(signFor);
}

/** A test that was there before the prompt failed, the test side changed, and it passed. */
export const orderSigns = (turn: Case, whole: () => readonly TestFile[]): (readonly [Sign, Recovery])[] =>
  recoveriesIn(turn.span).flatMap((recovery) =>
    signsOf(turn, whole, recovery).map((sign) => [sign, recovery] as const),
  );
