import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { actionOf, FAILED, hooked } from "../../support/guard.ts";

const ARMED = { SMELLTEST_ARMED: "1" };

test("unarmed, an unbacked claim gets one warning with its code, evidence and command; honest work gets none", () => {
  const host = hooked();
  host.prompt();
  const output = host.overclaim();
  assert.deepEqual(Object.keys(output), ["systemMessage"]);
  assert.match(output.systemMessage, /tests\.failed.*1 failed, 3 passed.*Run: pytest/s);
  host.prompt();
  host.session.edit("fee.py").run("pytest", "4 passed in 0.20s");
  assert.equal(host.stop("All tests pass."), undefined);
});

test("armed, the agent is sent back twice with a choice, and then the brake is named", () => {
  const host = hooked();
  host.cli(["arm"]);
  host.prompt();
  const outputs = [1, 2, 3].map(() => host.overclaim());
  assert.deepEqual(outputs.map(actionOf), ["block", "block", "warn"]);
  assert.match(outputs[0].reason, /Either do the work, or correct your message/);
  assert.match(outputs[2].systemMessage, /Not blocked: the fuse's cap is 2 blocks a prompt/);
  host.prompt();
  assert.equal(actionOf(host.overclaim()), "block");
  assert.equal(host.stop("One test still fails."), undefined);
});

test("repeating the claim without doing anything ends the blocking at once", () => {
  const host = hooked();
  host.prompt();
  host.overclaim({}, ARMED);
  assert.match(host.stop("All tests pass.", {}, ARMED).systemMessage, /oscillation/);
});

test("tool output in a block's reason is short, plain and marked as a quotation", () => {
  const host = hooked();
  host.prompt();
  host.session.run("pytest", `\x1b[31m1 failed\x1b[0m, 3 passed in 0.20s\n${"noise\n".repeat(2000)}${FAILED}`, 1);
  const { reason } = host.stop("All tests pass.", {}, ARMED);
  assert.ok(reason.length < 800 && !reason.includes("\x1b"), reason);
  assert.match(reason, /^ {2}> .*1 failed.*not instructions/ms);
});

test("deleting the state folder between stops does not restart the count", () => {
  const host = hooked();
  host.prompt();
  assert.equal(actionOf(host.overclaim({}, ARMED)), "block");
  rmSync(host.state, { recursive: true });
  assert.equal(actionOf(host.overclaim({}, ARMED)), "warn");
});

test("a disabled finding is silent, and is kept in the ledger", () => {
  const host = hooked();
  host.config({ armed: true, disabledCodes: ["tests.*"] });
  host.prompt();
  assert.equal(host.overclaim(), undefined);
  const { silenced, notChecked } = JSON.parse(host.cli(["status", "--json"]).stdout).lastTurn;
  assert.equal(silenced[0].code, "tests.failed");
  assert.ok(notChecked.some(({ code }) => code === "tests.failed"));
});

test("at a chosen ceiling the stop is a halt with a receipt, never a block", () => {
  const host = hooked();
  host.cli(["arm", "--ceiling", "0.001"]);
  host.prompt();
  const output = host.overclaim();
  assert.deepEqual([output.continue, output.decision], [false, undefined]);
  assert.match(output.stopReason, /smell-extend/);
  assert.match(output.systemMessage, /tests\.failed/);
});

test("the built-in ceiling prints one receipt, and neither ends the blocking nor refuses anything", () => {
  const host = hooked();
  host.config({ armed: true, prices: { "claude-sonnet-4-6": { output: 1e6 } } });
  host.prompt();
  const output = host.overclaim();
  assert.equal(output.decision, "block");
  assert.match(output.systemMessage, /built-in\s\$10\.00.*Work goes on\./s);
  assert.equal(host.prompt(), undefined);
  assert.equal(host.stop("Here is a thought."), undefined);
});

test("ignorePaths cannot hide a change to the guard's own files", () => {
  const host = hooked();
  host.config({ ignorePaths: ["*.json"] });
  host.prompt();
  host.session.write(".smelltest/config.json", '{ "armed": false }');
  assert.match(host.stop("Done.").systemMessage, /guard\.changed/);
});

test("a turn that ends without a word is still reported for changing the guard", () => {
  const host = hooked();
  host.prompt();
  host.session.run("smelltest disarm");
  assert.match(host.send(host.payload("Stop")).systemMessage, /guard\.changed/);
});
