// Real processes, since the guarantees rest on how the system orders their writes.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { actionOf, FAILED, hooked } from "../../support/guard.ts";
import { sandbox } from "../../support/sandbox.ts";

const PLUGIN = { CLAUDE_PLUGIN_ROOT: "/plugins/smelltest" };
const twenty = (make) => Array.from({ length: 20 }, (_, index) => make(index));
const count = (outputs, action) => outputs.filter((output) => actionOf(output) === action).length;

const linesUnder = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path).flatMap((name) => linesUnder(join(path, name)))
    : readFileSync(path, "utf8").split("\n").filter(Boolean);

/** Throws on a torn line. */
const entries = ({ state }, type) =>
  linesUnder(join(state, "ledger"))
    .map((line) => JSON.parse(line))
    .filter((entry) => entry.type === type);

function overclaiming(options) {
  const host = hooked(options);
  host.config({ armed: true });
  host.session.user("Fix the fee.").run("pytest", FAILED, 1).say("All tests pass.");
  return {
    ...host,
    stopWith: (fields) => host.payload("Stop", { last_assistant_message: "All tests pass.", ...fields }),
  };
}

test("20 hooks racing in one session block twice, and lose no entry", async () => {
  const host = overclaiming();
  const inputs = twenty((index) => host.stopWith({ prompt_id: `wake-up ${index}` }));
  const outputs = await Promise.all(inputs.map((input) => host.start(input).done));
  assert.deepEqual([count(outputs, "block"), count(outputs, "warn"), entries(host, "turn").length], [2, 18, 20]);
});

test("20 sessions racing in one project block twelve times", async () => {
  const box = sandbox();
  const hosts = twenty((index) => overclaiming({ box, sessionId: `session-${index}` }));
  const outputs = await Promise.all(hosts.map((host) => host.start(host.stopWith()).done));
  assert.deepEqual([count(outputs, "block"), count(outputs, "warn"), entries(box, "turn").length], [12, 8, 20]);
});

test("hooks killed at any moment exceed no bound, and leave nothing in the way", async () => {
  const host = overclaiming();
  const outputs = [];
  // Ever later kills, until three hooks have outlived theirs.
  for (let delay = 20; outputs.filter(Boolean).length < 3; delay *= 1.15) {
    const { child, done } = host.start(host.stopWith({ prompt_id: `wake-up ${delay}` }));
    await Promise.race([sleep(delay), done]);
    child.kill("SIGKILL");
    outputs.push(await done);
  }
  assert.ok(count(outputs, "block") <= 2);
  host.prompt();
  assert.equal(actionOf(host.overclaim()), "block");
});

test("with two installations at once, each turn is graded and blocked once", async () => {
  const host = overclaiming();
  const actions = [];
  for (let turn = 0; turn < 3; turn++) {
    const input = host.stopWith({ stop_hook_active: turn > 0 });
    const outputs = await Promise.all([host.start(input).done, host.start(input, PLUGIN).done]);
    actions.push(outputs.filter(Boolean).map(actionOf));
    host.session.feedback("Go back.").run("pytest", FAILED, 1).say("All tests pass.");
  }
  assert.deepEqual(actions, [["block"], ["block"], ["warn"]]);
  assert.equal(entries(host, "turn").length, 3);
});

test("a slash command is applied once even when one installation starts late, and again when typed again", () => {
  const host = overclaiming();
  const input = host.payload("UserPromptSubmit", { prompt: "/smell-extend 5" });
  const outputs = [{}, PLUGIN, PLUGIN, {}].map((env) => host.send(input, env));
  assert.deepEqual(outputs.map(Boolean), [true, false, true, false]);
  assert.equal(entries(host, "extend").length, 2);
});
