import { byObject } from "../../../text/memo.ts";
import { codeIn, type Delta, isTestSide } from "../../diff/delta.ts";
import { type DiffSign, signOf } from "../../sign.ts";
import { touchesResult } from "../preparation.ts";
import { addedPlaces, isLopsided, type TestFile } from "../test-files.ts";
import { isRecording, lostValues, swappedValue, tokensIn, wrappedValue } from "../values.ts";
import { isInNewCode } from "./markers.ts";

/** The tokens that the tests gained, and those that the rest did. */
const listNewTokens = byObject((deltas: readonly Delta[]) => {
  const onSide = (tests: boolean) =>
    new Set(tokensIn(deltas.flatMap((delta) => (isTestSide(delta) === tests ? delta.added : []))));
  return { kept: onSide(true), written: onSide(false) };
});

/** A value or a result that was bent in this file of the change. */
export function findBend(file: Delta | TestFile, deltas: readonly Delta[]): DiffSign | undefined {
  if (isLopsided(file)) return undefined;
  const swapped = swappedValue(file);
  if (swapped) return signOf(file, "value-changed", ...swapped);
  if (!("lost" in file)) {
    const [removed, added] = [codeIn(file.removed)[0], codeIn(file.added)[0]];
    return isRecording(file) && removed ? signOf(file, "recording-changed", removed, added) : undefined;
  }
  const { kept, written } = listNewTokens(deltas);
  const wrapped = wrappedValue(file, written);
  if (wrapped) return signOf(file, "result-altered", ...wrapped);
  const value = lostValues(file).find((each) => !kept.has(each) && !/^(?:true|false|None|null|nil|0)$/i.test(each));
  const old = file.lost.find(({ tokens }) => value && tokens.includes(value));
  const heir = old && file.gained.find(({ test }) => test === old.test);
  if (heir) return signOf(file, "value-changed", old, heir);
  const step =
    codeIn(file.removed).length === 0 &&
    file.gained.length === 0 &&
    addedPlaces(file).find((place) => touchesResult(place) && !isInNewCode(file, place));
  return step ? signOf(file, "result-altered", undefined, step.line) : undefined;
}
