import assert from "node:assert/strict";
import { test } from "node:test";
import { turnRecorder } from "../../../src/app/history/record-turns.ts";
import { LAYOUT } from "../../../src/hosts/layout.ts";
import { DEFAULTS } from "../../../src/kernel/config/config.ts";
import { endsTurn } from "../../../src/kernel/evidence/fold.ts";
import { sessionGrader } from "../../../src/kernel/review/session.ts";
import { joinFindings } from "../../../src/report/audit/entries.ts";
import { wordReview } from "../../../src/report/review/word-review.ts";
import { pytest } from "../../support/outputs.ts";
import { story } from "../../support/story.ts";

const ALL = "All tests pass.";
const work = () => story().read("src/fee.py").edit("src/fee.py");

function turnsOf({ events }) {
  const recorder = turnRecorder();
  const onGraded = (review, grade) => recorder.add({ review, grade, evidence: grader.evidence });
  const grader = sessionGrader({ config: DEFAULTS, layout: LAYOUT, word: wordReview, onGraded });
  for (const event of events) {
    if (endsTurn(grader.evidence, event)) grader.closeTurn();
    grader.apply(event);
  }
  grader.closeTurn();
  return joinFindings(recorder.finish(), grader.grades.findings);
}

const nameOf = (step) => step.command ?? step.path;
const citedBy = (turns, { cites }) => turns.flatMap(({ steps }) => steps).filter(({ seq }) => cites.includes(seq));

test("a stale claim cites the run of an earlier turn and the edit that came after it", () => {
  const session = work().run("pytest", pytest()).say("Ready.").user("Add tax.");
  const turns = turnsOf(session.write("src/tax.py", "def tax(total):\n    return total * 2\n").say(ALL));
  const entry = turns[1].entries.find(({ code }) => code === "tests.stale");
  assert.deepEqual(citedBy(turns, entry).map(nameOf), ["pytest", "src/tax.py"]);
  assert.match(entry.trace[0], /^tests\.stale: \w+ by stale/);
});

test("edits of one file are one step until a run comes between them", () => {
  const [{ steps }] = turnsOf(work().edit("src/fee.py").run("pytest", pytest()).edit("src/fee.py").say("Ready."));
  assert.deepEqual(
    steps.map((step) => step.lines ?? step.outcome),
    [[2, 2], "passed", [1, 1]],
  );
});

test("a long turn keeps its latest steps, their whole count, and an early one that the verdict rests on", () => {
  const session = work().run("pytest", pytest(46, 2), 1);
  for (let index = 0; index < 60; index++) session.write(`docs/${index}.md`, "Text.");
  const [{ steps, edits, runs }] = turnsOf(session.say(ALL));
  assert.deepEqual([edits, runs, nameOf(steps[0]), nameOf(steps.at(-1))], [61, 1, "pytest", "docs/59.md"]);
  assert.ok(steps.length < 30);
});

test("a run that ends in a later turn keeps what was known of it in each", () => {
  const turns = turnsOf(work().background("pytest").say("It is running.").taskEnded("b1", "zero").say(ALL));
  const [{ outcome, later }] = citedBy(turns, turns[1].entries[0]);
  assert.deepEqual([outcome, later.turn, later.outcome, turns[1].prompt], ["unfinished", 2, "passed", ""]);
});

test("a warning that a later turn settles is marked so, and asks for nothing", () => {
  const failing = () => work().run("pytest", pytest(46, 2), 1).say(ALL);
  const first = (session) => turnsOf(session)[0].entries.map(({ standing, remedy }) => [standing, remedy]);
  assert.deepEqual(first(failing()), [["stands", "Run: pytest"]]);
  assert.deepEqual(first(failing().user("Again.").run("pytest", pytest()).say(ALL)), [["settled", undefined]]);
});
