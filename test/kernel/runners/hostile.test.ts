import assert from "node:assert/strict";
import { test } from "node:test";
import { RUNNERS } from "../../../src/kernel/runners/catalogue/index.ts";
import { identify } from "../../../src/kernel/runners/identify.ts";
import { cuesOf } from "../../../src/kernel/runners/output/cues.ts";
import { announcedIn, readOutput } from "../../../src/kernel/runners/output/read-output.ts";
import { invocationsOf } from "./support.ts";

const SIZE = 2 ** 17;
// Processor time, and far above what linear work needs: a quadratic pass over this much text takes far longer.
const LIMIT_MS = 3000;

function assertQuick(label, work) {
  const before = process.cpuUsage();
  work();
  const spent = process.cpuUsage(before).user / 1000;
  assert.ok(spent < LIMIT_MS, `${JSON.stringify(label)} took ${spent} ms`);
}

const filled = (unit) => unit.repeat(Math.ceil(SIZE / unit.length));
const cues = [...new Set(RUNNERS.flatMap(({ signs }) => signs().flatMap(({ line }) => cuesOf(line))))].join(" ");
const everyone = [
  ...invocationsOf("make check"),
  ...RUNNERS.map(({ id }) => ({ ...invocationsOf("make")[0], runner: id })),
];

test("hostile output is read in linear time", () => {
  const runs = [
    " ",
    "\n",
    ".",
    "1",
    "a",
    "=",
    "\t",
    "a: ",
    "1 passed, ",
    "[a] ",
    "    at a\n",
    "1..9\n",
    "ok 1 a\n",
    ".  [100%]\n",
  ];
  const lines = [" ", ".", "1", "a", "a.", "1 "].map(
    (unit) => `a${unit.repeat(200)}Passed success pass .py::.go: failed\n`,
  );
  const results = [
    "--- FAIL: T (0s)\n",
    "1 passed in 1s\n",
    ":test NO-SOURCE\n\nBUILD SUCCESSFUL\n",
    '"state":"SUCCESS",',
    "a\tpass\t\n",
    "[ FAIL 0 | WARN 0 | SKIP 0 | PASS 1 ]",
  ];
  for (const unit of [...runs, ...lines, ...results, `${cues}\n`]) {
    const text = `${filled(unit)}${cues}`;
    assertQuick(unit.slice(0, 20), () => [readOutput(text, everyone), announcedIn(text)]);
  }
});

test("hostile commands are read in linear time", () => {
  for (const program of [
    "pytest",
    "npm",
    "make",
    "timeout",
    "node",
    "./a.sh",
    "gradle",
    "Rscript",
    "bazel",
    "tox",
    "nx",
    "gh",
  ]) {
    for (const unit of ["a", "-", "*", "/", "a.", "1"])
      assertQuick(`${program} ${unit}`, () => identify([program, filled(unit)]));
    assertQuick(program, () => identify(Array(50_000).fill(program)));
  }
  assertQuick("a long program", () => identify([filled("a/")]));
});
