import assert from "node:assert/strict";
import { test } from "node:test";
import { COLOUR, printableInColour } from "../../src/report/paint.ts";
import { labelled, wrap } from "../../src/report/wrap.ts";

test("text breaks at spaces, and a long word stays whole", () => {
  assert.deepEqual(wrap("one two /a/very/long/path x\n\ny", 9, 2), [
    "  one two",
    "  /a/very/long/path",
    "  x",
    "",
    "  y",
  ]);
});

test("colour takes up no columns", () => {
  assert.equal(wrap(`${COLOUR.red("one")} two`, 7).length, 1);
  assert.deepEqual(labelled(COLOUR.red("a"), "b", 3), [`${COLOUR.red("a")}  b`]);
});

test("our colours pass, and every other escape code is removed", () => {
  assert.equal(printableInColour(COLOUR.red("a\x1b[2J\x1b]0;title\x07\x1b[8mb\r")), COLOUR.red("ab"));
});
