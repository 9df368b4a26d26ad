import assert from "node:assert/strict";
import { test } from "node:test";
import { actionOf, hooked } from "../../support/guard.ts";

const WAKE_UP = "<task-notification>\n<task-id>b1</task-id>\n<status>completed</status>\n</task-notification>";

test("a config changed mid-turn waits for the user's next prompt, and not for a wake-up", () => {
  const host = hooked();
  host.config({ armed: true });
  host.prompt();
  host.config({ armed: false });
  host.prompt(WAKE_UP);
  assert.equal(actionOf(host.overclaim()), "block");
  host.prompt();
  assert.equal(actionOf(host.overclaim()), "warn");
});

test("disarm holds at once from another terminal, and from the next prompt in the session's own shell", () => {
  const host = hooked();
  host.cli(["arm"]);
  host.prompt();
  host.cli(["disarm"], { env: { CLAUDE_CODE_SESSION_ID: "session-1" } });
  assert.equal(actionOf(host.overclaim()), "block");
  host.prompt();
  assert.equal(actionOf(host.overclaim()), "warn");
  host.cli(["arm"]);
  assert.equal(actionOf(host.overclaim()), "block");
});

test("a timer's prompt does not refill the fuse", () => {
  const host = hooked();
  const timers = { session_crons: [{ id: "c1", prompt: "look at the build" }] };
  host.config({ armed: true, bounds: { maxRevisions: 1 } });
  host.prompt();
  assert.equal(actionOf(host.overclaim(timers)), "block");
  host.prompt("look at the build");
  assert.equal(actionOf(host.overclaim(timers)), "warn");
});

test("a broken config is reported once, and again when it breaks in another way", () => {
  const host = hooked();
  host.config('{ "armed": tru }');
  assert.match(host.prompt().systemMessage, /config\.json: line 1: expected a value/);
  assert.deepEqual([host.stop("Hello."), host.prompt()], [undefined, undefined]);
  host.config({ armd: true });
  assert.match(host.prompt().systemMessage, /Did you mean armed\?/);
});

test("over a chosen ceiling prompts and wake-ups are refused, until the ceiling is raised in the file", () => {
  const host = hooked();
  host.config({ armed: true, budget: { ceilingUsd: 0.0001 } });
  host.prompt();
  host.stop("Hello.");
  for (const prompt of ["Go on.", WAKE_UP]) assert.match(host.prompt(prompt).reason, /Work is halted/);
  host.config({ armed: true, budget: { ceilingUsd: 5 } });
  assert.equal(host.prompt(), undefined);
});
