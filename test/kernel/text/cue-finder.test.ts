import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { cueFinder } from "../../../src/kernel/text/cue-finder.ts";

test("the lists that are found are those that a search for each cue would find, in order", () => {
  const text = (maxLength) => fc.string({ unit: fc.constantFrom(..."abq ✓"), minLength: 1, maxLength });
  fc.assert(
    fc.property(fc.array(fc.array(text(5))), text(60), (lists, haystack) => {
      const expected = lists.flatMap((cues, place) => (cues.some((cue) => haystack.includes(cue)) ? place : []));
      assert.deepEqual(cueFinder(lists)(haystack), expected);
    }),
  );
});
