import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { parseJsonc } from "../../../src/kernel/text/jsonc.ts";
import { fuzz } from "../../support/fuzz.ts";

test("comments and trailing commas are read, and are left alone inside strings", () => {
  const text = '// top\r\n{ "a": [1, /* two */ 2,], "url": "http://x/*y*/,]", // end\r }';
  assert.deepEqual(parseJsonc(text), { value: { a: [1, 2], url: "http://x/*y*/,]" } });
  assert.deepEqual(parseJsonc(" // nothing yet\n"), { value: undefined });
});

for (const [text, error] of [
  ['{\n"a": 1\n"b": 2}', 'line 3: expected a comma, found "b": 2}'],
  ["{ armed: true }", "line 1: expected a value, or a key in double quotes, found armed: true }"],
  ['{"a": $25}', "line 1: expected a value, or a key in double quotes, found $25}"],
  ['{"a": "src\\gen"}', 'line 1: expected each backslash to be doubled, found "src\\gen"}'],
  ['{"a": [1', "line 1: expected a comma or ], found the end of the file"],
  ["{} /* open", "line 1: expected */ to end the comment, found /* open"],
]) {
  test(`the error for ${JSON.stringify(text)} says where and what`, () =>
    assert.deepEqual(parseJsonc(text), { error }));
}

test("no-break spaces are blanks between values, and stay as they are in a string", () => {
  assert.deepEqual(parseJsonc('{\u00a0"a":\u00a0"b\u00a0c"}'), { value: { a: "b\u00a0c" } });
});

test("plain JSON reads as JSON.parse reads it", () => {
  const agrees = (text) => assert.deepEqual(parseJsonc(text), { value: JSON.parse(text) });
  fc.assert(fc.property(fc.json({ maxDepth: 8, stringUnit: "binary" }), agrees), fuzz(500));
});

test("a megabyte of any one opener ends at once in an error", () => {
  for (const unit of ["[", '{"a":', "/*  ", '"\\', '"']) assert.ok("error" in parseJsonc(unit.repeat(2 ** 20)), unit);
});
