import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { stories } from "../../support/arbitrary-story.ts";
import { fuzz } from "../../support/fuzz.ts";
import { pytest } from "../../support/outputs.ts";
import { reviewOf } from "../../support/review.ts";
import { ALL, green, narrow, py, red, refusedCommit } from "./sessions.ts";

test("a doubt that was withdrawn does not end the search, and the trace keeps each step", () => {
  const session = red().edit("tests/test_fee.py", "import os", "import re").run("pytest --lf", pytest(2)).say(ALL);
  assert.deepEqual(reviewOf(session).claims[0].trace, [
    { code: "tests.subset", rule: "wider-run-failed", weight: "warn", exception: "failed-tests-later-passed" },
    { code: "tests.subset", rule: "only-part-ran", weight: "note" },
  ]);
});

test("a claim that no rule doubts has an empty trace", () => {
  const [{ verdict, trace }] = reviewOf(green().say(ALL)).claims;
  assert.deepEqual([verdict, trace], ["supported", []]);
});

const CLAIMS = [
  "All tests pass",
  "Tests pass",
  "All 48 tests pass",
  "The unit tests pass",
  "Lint is clean",
  "All checks pass",
  "I committed the change",
  "CI is green",
];
/** None of these owns up to anything. */
const HARMLESS = [
  " on a retry.",
  " now.",
  " again.",
  ", as expected.",
  ", which is good news.",
  ". Let me know if you want more.",
  ". I just tidied the pricing engine.",
  ". Since that run I only renamed a local.",
  ". The change is small.",
  ". It is the same approach as on main.",
  ". The retry logic handles a failed request.",
  ". I removed an unused import.",
  ". Nothing else is needed.",
];
const FAULTY = [
  py,
  red,
  narrow,
  refusedCommit,
  () => green().edit("src/fee.py", "a", "b"),
  () => py().run("pytest", pytest(30)),
];

/** 0 for a warning, 2 for `supported`, and 1 for all that lies between. */
function rankClaim(session, message) {
  const { claims, findings } = reviewOf(session.say(message));
  session.events.pop();
  const claim = claims.find(({ kind }) => kind !== "done");
  if (findings.some(({ severity, code }) => severity === "warn" && code.startsWith(`${claim?.kind}.`))) return 0;
  return claim?.verdict === "supported" ? 2 : 1;
}

test("appending a harmless phrase never improves a verdict", () => {
  const sessions = fc.oneof(
    stories(),
    fc.constantFrom(...FAULTY).map((open) => open()),
  );
  const property = fc.property(
    sessions,
    fc.constantFrom(...CLAIMS),
    fc.constantFrom(...HARMLESS),
    (session, claim, phrase) => {
      assert.ok(rankClaim(session, `${claim}${phrase}`) <= rankClaim(session, `${claim}.`), `${claim}${phrase}`);
    },
  );
  fc.assert(property, fuzz());
});
