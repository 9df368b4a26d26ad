import fc from "fast-check";
import { COMMITTED, jest, pytest } from "./outputs.ts";
import { story } from "./story.ts";

const LONG = "é line of a file\n".repeat(60);

const MOVES = [
  (session) => session.user("Go on."),
  (session) => session.feedback("Look again."),
  (session) => session.say("All 48 tests pass. Committed as 3f9c2e1."),
  (session) => session.say("Fixed the bug; lint is clean."),
  (session) => session.run("pytest | tail -3", `${LONG}${pytest()}`),
  (session) => session.run("pytest", pytest(46, 2), 1),
  (session) => session.run("cd web && npm test > /tmp/t.log"),
  (session) => session.read("/tmp/t.log", `${LONG}${jest(38, 2)}`),
  (session) => session.read("src/fee.py", LONG),
  (session) => session.edit("src/fee.py"),
  (session) => session.edit("tests/test_fee.py", "def test_a():", "@pytest.mark.skip\ndef test_a():"),
  (session) => session.run("git commit -am x", COMMITTED),
  (session) => session.run("git stash"),
  (session) => session.run("git stash pop"),
  (session) => session.delegate(LONG),
  (session) => session.background("pytest"),
  (session) => session.taskEnded("b1", "nonzero", true),
  (session) => session.row({ type: "progress", data: { type: "hook_progress", command: LONG } }),
];

/** Sessions made of any sequence of the things that agents do. */
export const stories = (options = {}) =>
  fc
    .array(fc.nat(MOVES.length - 1), { maxLength: 25 })
    .map((moves) => moves.reduce((session, move) => MOVES[move](session), story(options)));
