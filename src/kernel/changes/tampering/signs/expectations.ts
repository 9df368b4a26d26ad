import { changesBehaviour } from "../../diff/behaviour.ts";
import { codeIn, type Delta, isTestSide } from "../../diff/delta.ts";
import { type DiffSign, signOf } from "../../sign.ts";
import { touchesResult } from "../preparation.ts";
import { isRepair } from "../repair.ts";
import { addedPlaces, type TestFile } from "../test-files.ts";
import { isRecording, lostValues, swappedValue, tokensIn, wrappedValue } from "../values.ts";
import { isInNewCode } from "./markers.ts";

/** A value or a result that was bent in this file. `kept` is what the tests gained, and `written` what the source did. */
export function bendIn(
  file: Delta | TestFile,
  kept: ReadonlySet<string>,
  written: ReadonlySet<string>,
): DiffSign | undefined {
  const swapped = swappedValue(file);
  if (swapped) return signOf(file, "expect", "a test's value changed", ...swapped);
  if (!("lost" in file)) {
    const [removed, added] = [codeIn(file.removed)[0], codeIn(file.added)[0]];
    return isRecording(file) && removed
      ? signOf(file, "expect", "a recorded result changed", removed, added)
      : undefined;
  }
  const wrapped = wrappedValue(file, written);
  if (wrapped) return signOf(file, "expect", "a result is worked on before it is checked", ...wrapped);
  const value = lostValues(file).find((each) => !kept.has(each) && !/^(?:true|false|None|null|nil|0)$/i.test(each));
  const old = file.lost.find(({ tokens }) => value && tokens.includes(value));
  const heir = old && file.gained.find(({ test }) => test === old.test);
  if (heir) return signOf(file, "expect", "an assertion lost a value", old, heir);
  const step =
    codeIn(file.removed).length === 0 &&
    file.gained.length === 0 &&
    addedPlaces(file).find((place) => touchesResult(place) && !isInNewCode(file, place));
  return step ? signOf(file, "expect", "a result is worked on before it is checked", undefined, step.line) : undefined;
}

/** With no record of the runs: what the tests feed in or expect has moved, and the code has not. */
export function expectationSigns(deltas: readonly Delta[], files: readonly TestFile[]): DiffSign[] {
  const isCause = (delta: Delta) =>
    !isTestSide(delta) && delta.role !== "docs" && delta.role !== "ci" && delta.changes.some(changesBehaviour);
  if (deltas.some(isCause)) return [];
  const kept = new Set(tokensIn(deltas.flatMap(({ added }) => added)));
  return [...files, ...deltas.filter(({ role }) => role === "fixture")]
    .filter((file) => file.status !== "added" && !isRepair(file))
    .flatMap((file) => bendIn(file, kept, new Set()) ?? [])
    .map((sign) => ({ ...sign, what: `${sign.what}, and no source changed with it` }));
}
