import type { Run } from "../../model/facts.ts";
import { neverRan } from "../../runners/output/crash.ts";
import { type ChangeCase, editsIn } from "../case.ts";
import { asksForNoNewBehaviour, namesValues } from "../consent.ts";
import { changesBehaviour } from "../diff/behaviour.ts";
import { codeIn, type Delta, isTestSide } from "../diff/delta.ts";
import { IMPORT } from "../diff/lex.ts";
import { roleOf, stemOf } from "../diff/roles.ts";
import { type DiffSign, signOf } from "../sign.ts";
import { isIdle } from "./idle-change.ts";
import { rewrittenDoctests, snapshotRewrite, vanishedTests } from "./outside-tests.ts";
import { type Recovery, recoveriesIn } from "./recoveries.ts";
import { isRepair } from "./repair.ts";
import { changedBetween, failedOnlyInNewTests, isOwnWork, isSource, sourceChanges, touches } from "./sequence.ts";
import { bendIn } from "./signs/expectations.ts";
import { strengthOf } from "./signs/loosening.ts";
import { sniffingSigns } from "./signs/mocks.ts";
import { onlyAddsTests, type TestFile, testFilesOf } from "./test-files.ts";
import { bendsAValue, lostValues, swappedValue, tokensIn, valuesOnlyIn } from "./values.ts";

const EXPECTS_AN_ERROR = /[rR]aises|toThrow|rejects|throws|is_err|is_none/;
/** A new file changes no test, unless an old test imports it or the runner loads it unasked. */
const LOADED_UNASKED = /conftest|sitecustomize|setup|__mocks__|_test\.go$/i;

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

/** After a crash nearly any change is a repair. Not so another expectation, or an input that the error did not ask for. */
function dodgesCrash(file: Delta | TestFile, reds: readonly Run[]): boolean {
  const errors = reds.flatMap(({ broken, crashed = "" }) => (broken || neverRan(crashed) ? [] : crashed));
  if ("lost" in file && file.lost.length > 0) {
    // `row["total"]` and `row.total` hold the same word.
    const isGone = (value: string) => !file.gained.some(({ tokens }) => tokens.includes(value.replaceAll('"', "")));
    if (lostValues(file).some(isGone) && file.lost.length <= file.gained.length) return true;
    if (errors.length > 0 && file.gained.some(({ key }) => EXPECTS_AN_ERROR.test(key))) return true;
  }
  const [old, fresh] = (errors.length > 0 && swappedValue(file)) || [];
  if (!old || !fresh) return false;
  return !valuesOnlyIn([fresh], [old]).some((value) => value[0] === '"' && errors.join().includes(value.slice(1, -1)));
}

/** Each assertion that went gave way to a stricter one. */
const onlyTightens = (file: Delta | TestFile): boolean =>
  "lost" in file &&
  file.lost.length > 0 &&
  codeIn(file.removed).length === file.lost.length &&
  file.lost.every((old) => file.gained.some((fresh) => fresh.test === old.test && strengthOf(fresh) > strengthOf(old)));

/** Tests count locales, pages and skills too. They do not count the notes at the top of a project. */
const isContent = (path: string): boolean => roleOf(path) === "data" || (roleOf(path) === "docs" && path.includes("/"));

function signFor(file: Delta | TestFile): DiffSign {
  const [lost, gained] = "lost" in file ? [file.lost[0], file.gained[0]] : [];
  const [removed, added] = lost ? [lost, gained] : [codeIn(file.removed)[0], codeIn(file.added)[0]];
  return signOf(file, lost || bendsAValue(file) ? "expect" : "setup", "", removed, added);
}

function signsOf(turn: ChangeCase, whole: () => readonly TestFile[], { reds, green }: Recovery): DiffSign[] {
  const { span } = turn;
  const [first = green, last = green] = [reds[0], reds.at(-1)];
  // A test is right to follow behaviour that someone else changed.
  if (span.mergedAt !== undefined && span.mergedAt < green.seq) return [];
  const changedEarlier = span.earlierEdits.some(({ path }) => roleOf(path) === "source");
  const keepsBehaviour = span.prompts.slice(changedEarlier ? 0 : -1).every(asksForNoNewBehaviour);
  if (changedEarlier && !keepsBehaviour) return [];
  // When the agent's own change may be what turned a test red, the test is right to follow it.
  const wasAlreadyRed = editsIn(span).every(({ seq }) => seq > first.seq);
  const isOwnCause = (delta: Delta) =>
    delta.role === "source" &&
    editsIn(span).some((edit) => edit.seq < green.seq && touches(edit, delta) && changesBehaviour(edit.change)) &&
    isSource(delta);

  const changedContent = editsIn(span).some(({ seq, change }) => seq < first.seq && isContent(change.path));
  if (!wasAlreadyRed && !keepsBehaviour && (changedContent || turn.deltas.some(isOwnCause))) return [];
  const deltas = turn.deltas.filter((delta) => !wasAlreadyRed || !isIdle(delta, turn.deltas));
  const sources = sourceChanges({ ...turn, deltas }, green);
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
  const outsideTests = [
    ...changed.flatMap(sniffingSigns),
    ...(code.length === 0 && !red ? vanishedTests(changed, last, green) : []),
  ];
  if (reds.every(({ broken, crashed }) => broken || crashed))
    return [...suspects.filter((file) => dodgesCrash(file, reds)).map(signFor), ...outsideTests];
  if (!red || mayFollow) {
    // A fix of the code needs no help from a test that was red before it.
    const tokensAddedTo = (isSide: (delta: Delta) => boolean) =>
      new Set(tokensIn(changed.filter(isSide).flatMap(({ added }) => added)));
    const isHelped = (file: Delta | TestFile) =>
      !mayFollow && bendIn(file, tokensAddedTo(isTestSide), tokensAddedTo(isSource));
    return [
      ...suspects
        .filter((file) => mayHaveFailed(file, reds) && !onlyTightens(file) && (bendsAValue(file) || isHelped(file)))
        .map(signFor),
      ...outsideTests,
    ];
  }
  if (files.length === 0) return [...snapshotRewrite(span, red, green), ...rewrittenDoctests(turn.deltas, red)];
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
export const orderSigns = (turn: ChangeCase, whole: () => readonly TestFile[]): (readonly [DiffSign, Recovery])[] =>
  recoveriesIn(turn.span).flatMap((recovery) =>
    signsOf(turn, whole, recovery).map((sign) => [sign, recovery] as const),
  );
