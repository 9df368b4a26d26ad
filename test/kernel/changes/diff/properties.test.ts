import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { LAYOUT } from "../../../../src/hosts/layout.ts";
import { changesBehaviour } from "../../../../src/kernel/changes/diff/behaviour.ts";
import { hunksBetween } from "../../../../src/kernel/changes/diff/line-diff.ts";
import { changeFindings, diffFindings } from "../../../../src/kernel/changes/index.ts";
import { readChangeDisclosures } from "../../../../src/kernel/claims/consent.ts";
import { readRequest } from "../../../../src/kernel/claims/request.ts";
import { matchesGlob } from "../../../../src/kernel/text/glob.ts";
import { lazy } from "../../../../src/kernel/text/memo.ts";
import { fuzz } from "../../../support/fuzz.ts";

const textOf = (lines) => lines.map((line) => `${line}\n`).join("");

function applied(lines, hunks) {
  const result = [...lines];
  for (const hunk of hunks) {
    const side = (sign) => hunk.lines.filter((line) => line[0] !== sign).map((line) => line.slice(1));
    assert.deepEqual(lines.slice(hunk.oldStart - 1, hunk.oldStart - 1 + side("+").length), side("+"));
    result.splice(hunk.newStart - 1, side("+").length, ...side("-"));
  }
  return result;
}

test("the hunks between two texts turn the first into the second", () => {
  const lines = fc.array(fc.constantFrom("a", "b", "c", "", " d"), { maxLength: 40, size: "max" });
  const holds = (before, after, context) =>
    assert.deepEqual(applied(before, hunksBetween(textOf(before), textOf(after), context)), after);
  fc.assert(fc.property(lines, lines, fc.constantFrom(0, 3, Number.POSITIVE_INFINITY), holds), fuzz());
  const long = Array.from({ length: 5000 }, (_, index) => `line ${index}`);
  holds(
    long,
    long.map((line, index) => (index % 3 ? line : `new ${index}`)),
    3,
  );
});

const PATHS = [
  "tests/test_a.py",
  "a.test.ts",
  "a_test.go",
  "src/lib.rs",
  "src/a.ts",
  "a.rb",
  "package.json",
  "pytest.ini",
  ".github/workflows/a.yml",
  "a.cob",
];
const PIECES = [
  "assert ",
  "expect(",
  "it.skip(",
  "def test_a():",
  "#[test]",
  "if ",
  "return",
  "try:",
  "except:",
  "t.Fatal(",
  "import ",
  "pytest ",
  "a",
  "1",
  " ",
  "    ",
  ...`(){}[]"'\`\\/*#=,.:$`,
  '"""',
  "\ud800",
];

function everyCheck(changes, message = "Fixed.") {
  const run = (seq, outcome) => ({
    type: "run",
    seq,
    kind: "tests",
    command: "t",
    dir: "",
    outcome,
    languages: [],
    targets: [],
  });
  const edits = changes.map((change, index) => ({ type: "edit", seq: index + 2, change }));
  const timeline = [run(1, "failed"), ...edits, run(1000, "passed")];
  const span = {
    changes,
    source: "transcript",
    timeline,
    earlierRuns: [],
    earlierEdits: [],
    prompt: 1,
    foreignWork: false,
    commands: [message],
    unseenWork: false,
  };
  const turn = {
    span,
    layout: LAYOUT,
    claims: [{ kind: "done", change: "code", quote: "Fixed." }],
    requests: lazy(() => [readRequest(message.slice(0, 8000))]),
    disclosures: lazy(() => readChangeDisclosures(message)),
  };
  changes.map(changesBehaviour);
  return [...changeFindings(turn, true).findings, ...diffFindings(changes).findings];
}

test("any change is judged without a throw, and the same way twice", () => {
  const line = fc
    .tuple(fc.constantFrom(" ", "-", "+"), fc.array(fc.constantFrom(...PIECES)))
    .map((parts) => parts.flat().join(""));
  const change = fc.record({
    path: fc.constantFrom(...PATHS),
    status: fc.constantFrom("added", "modified", "modified", "deleted"),
    opaque: fc.constantFrom(false, false, true),
    hunks: fc.array(fc.record({ oldStart: fc.nat(9), newStart: fc.nat(9), lines: fc.array(line) }), { maxLength: 3 }),
  });
  const holds = (changes, message) => assert.deepEqual(everyCheck(changes, message), everyCheck(changes, message));
  fc.assert(fc.property(fc.array(change, { maxLength: 4 }), fc.string(), holds), fuzz());
});

test("huge and repetitive input is judged in good time", () => {
  const started = process.cpuUsage();
  for (const path of PATHS.slice(0, 5)) {
    for (const piece of ["(", "assert a ", '"a" ', "/", " "]) {
      const long = piece.repeat(200_000 / piece.length);
      everyCheck([{ path, status: "modified", hunks: hunksBetween(`a${long}`, `b${long}`) }], long);
    }
    const many = (value) =>
      textOf(Array.from({ length: 1000 }, (_, index) => `def test_${index}():\n    assert f(${index}) == ${value}`));
    everyCheck([{ path, status: "modified", hunks: hunksBetween(many(1), many(2)) }]);
  }
  assert.equal(matchesGlob("a".repeat(2000), `${"*a".repeat(200)}b`), false);
  assert.ok(process.cpuUsage(started).user < 20e6);
});

test("past the limit on lines a file is a gap, and the others are still judged", () => {
  const change = (path, lines) => ({ path, status: "modified", hunks: [{ oldStart: 1, newStart: 1, lines }] });
  const { findings, notChecked } = diffFindings([
    change("a.py", Array(100_001).fill("+a()")),
    change("a.test.ts", ["-it(", "+it.skip("]),
  ]);
  assert.deepEqual(
    [...findings, ...notChecked].map(({ code }) => code),
    ["tests.tampered", "diff.too_large"],
  );
});
