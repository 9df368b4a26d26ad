import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { RUNNERS } from "../../../../src/kernel/runners/catalogue/index.ts";
import { indexedIn, searchedIn } from "../../../../src/kernel/runners/output/cued-signs.ts";
import { cuesOf } from "../../../../src/kernel/runners/output/cues.ts";
import { fuzz } from "../../../support/fuzz.ts";
import { samplesOf } from "../support.ts";

const signs = RUNNERS.flatMap((runner) => runner.signs());
const outputs = RUNNERS.flatMap(({ id }) => samplesOf(id)).map(({ output }) => output);

const CUES = [
  [/^Ran \d+ tests? in/, [" test"]],
  [/abc{0,2}[xyz]{3}/, ["ab"]],
  [/^\d+:\d+ +✖ {2}/, ["✖"]],
  [/ab|cd/, ["ab", "cd"]],
  [/ab|\d/, [""]],
  [/^(?:long words|b)\.go:/, [".go:"]],
  [/^(?:passed|failed): /, ["passed", "failed"]],
  [/a(?<name>longer)/, ["longer"]],
  [/a(?:longer)?/, ["a"]],
  [/a(?!longer)/, ["a"]],
  [/a(?:longer){0,2}/, ["a"]],
  [/passed/i, [""]],
];

for (const [pattern, cues] of CUES) {
  test(`every match of ${pattern} holds one of ${JSON.stringify(cues)}`, () => assert.deepEqual(cuesOf(pattern), cues));
}

test("no cue hides a line that its sign matches", () => {
  const lines = outputs.flatMap((output) => output.split("\n").map((line) => line.trim()));
  for (const sign of signs) {
    const cues = cuesOf(sign.line);
    const isHidden = (text) => !cues.some((cue) => text.includes(cue)) && text.search(sign.line) !== -1;
    assert.deepEqual((sign.anywhere ? outputs : lines).filter(isHidden), [], `${sign.line}`);
  }
});

test("no cue hides a match of a generated pattern", () => {
  const { pattern } = fc.letrec((tie) => ({
    atom: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("a", "b", "ab", "\\.", "[ab]", "\\w", ".", "\\u0061", "\\x62"),
      fc.tuple(fc.constantFrom("(", "(?:", "(?=", "(?!"), tie("pattern")).map(([open, inner]) => `${open}${inner})`),
    ),
    piece: fc
      .tuple(tie("atom"), fc.constantFrom("", "", "", "?", "{0,2}", "{2}", "{1,2}?"))
      .map((both) => both.join("")),
    pattern: fc
      .array(fc.array(tie("piece"), { maxLength: 3 }), { minLength: 1, maxLength: 2 })
      .map((branches) => branches.map((pieces) => pieces.join("")).join("|")),
  }));
  const texts = fc.array(fc.string({ unit: fc.constantFrom("a", "b", "."), maxLength: 6 }), { minLength: 20 });
  const property = fc.property(
    pattern.map((source) => new RegExp(source)),
    texts,
    (regex, all) => {
      const cues = cuesOf(regex);
      return all.every((text) => !regex.test(text) || cues.some((cue) => text.includes(cue)));
    },
  );
  fc.assert(property, fuzz());
});

test("the index finds the signs that a search for each cue does", () => {
  const names = (found) => found.map(({ runner, index }) => `${runner.id} ${index}`);
  const agree = (text) => assert.deepEqual(names(indexedIn(text)), names(searchedIn(text, RUNNERS)), text);
  outputs.forEach(agree);
  const cue = fc.constantFrom(...signs.flatMap(({ line }) => cuesOf(line)));
  const piece = fc.oneof(
    cue,
    cue.map((text) => text.slice(1)),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => agree(pieces.join(""))),
    fuzz(),
  );
});
