import assert from "node:assert/strict";
import { test } from "node:test";
import { FAILED } from "../../support/guard.ts";
import { gradesOf } from "../../support/review.ts";
import { story } from "../../support/story.ts";

function long() {
  const session = story();
  for (let index = 0; index < 300; index++) session.run(`ls part${index}`);
  return session.say("I had a look.").user("Now run the tests.").run("pytest", FAILED, 1).say("All tests pass.");
}

test("a history that is written out again changes nothing", () => {
  const { events } = long();
  assert.deepEqual(gradesOf({ events: [...events, ...events] }), gradesOf({ events }));
});

test("what follows the replay is graded", () => {
  const session = long();
  session.events.push(...session.events);
  const { claims } = gradesOf(session.user("Again.").run("pytest", "4 passed in 0.20s").say("All tests pass."));
  assert.deepEqual(
    claims.map(({ verdict }) => verdict),
    ["contradicted", "supported"],
  );
});

test("a repeated call does not erase the closing message", () => {
  const { events } = long();
  assert.deepEqual(gradesOf({ events: [...events, events.at(-3)] }), gradesOf({ events }));
});
