// Which signs are worth looking for in some output.

import { cueFinder } from "../../text/cue-finder.ts";
import { byObject, lazy } from "../../text/memo.ts";
import { RUNNERS } from "../catalogue/index.ts";
import { type OutputSign, type Runner, signsOf } from "../runner.ts";
import { cuesOf } from "./cues.ts";

/** What must be known of a sign before it is built. */
interface Outline {
  readonly needs?: OutputSign["needs"];
  readonly cues: readonly string[];
}

export interface Cued extends Outline {
  readonly runner: Runner;
  /** Its place among the runner's signs. */
  readonly index: number;
}

export const outlinesOf = (runner: Runner): readonly Outline[] =>
  signsOf(runner).map(({ needs, line }) => ({ needs, cues: cuesOf(line) }));

/** The bundler works out `outlinesOf` for the catalogue, in its order, and puts it here as lines of JSON. */
declare const BUNDLED_OUTLINES: string | undefined;
const bundledLines = lazy(() => (typeof BUNDLED_OUTLINES === "string" ? BUNDLED_OUTLINES.split("\n") : []));

const cuedOf = byObject((runner: Runner): Cued[] => {
  const bundled = bundledLines()[RUNNERS.indexOf(runner)];
  const outlines: readonly Outline[] = bundled ? JSON.parse(bundled) : outlinesOf(runner);
  return outlines.map(({ needs, cues }, index) => ({ runner, index, needs, cues }));
});

/** The signs of these runners that have a cue in the text, by a search for each cue. */
export const searchedIn = (text: string, runners: readonly Runner[]): Cued[] =>
  runners.flatMap(cuedOf).filter(({ cues }) => cues.some((cue) => text.includes(cue)));

const catalogueIndex = lazy(() => {
  const signs = RUNNERS.flatMap(cuedOf);
  return { signs, placesIn: cueFinder(signs.map(({ cues }) => cues)) };
});

/** The same for the whole catalogue, in one pass. */
export function indexedIn(text: string): Cued[] {
  const { signs, placesIn } = catalogueIndex();
  return placesIn(text).map((place) => signs[place] as Cued);
}

/** The index pays only over many outputs, and a hook meets a few. */
const PLAIN_OUTPUTS = 32;
let outputs = 0;

/** The catalogue's signs that have a cue in the text, in its order. */
export const cuedIn = (text: string, isWanted: (runner: Runner) => boolean): Cued[] =>
  ++outputs > PLAIN_OUTPUTS
    ? indexedIn(text).filter(({ runner }) => isWanted(runner))
    : searchedIn(text, RUNNERS.filter(isWanted));
