import assert from "node:assert/strict";
import { test } from "node:test";
import { actionOf, FAILED, hooked } from "../../support/guard.ts";

test("/smell grades the session, with or without the plugin's prefix", () => {
  const host = hooked();
  assert.match(host.prompt("/smell").reason, /Nothing to grade yet/);
  host.prompt();
  host.overclaim();
  for (const typed of ["/smell", "/smelltest:smell "]) assert.match(host.prompt(typed).reason, /tests\.failed/);
});

test("other commands, and talk about ours, go to the model", () => {
  const host = hooked();
  for (const typed of ["/smelly", "/other:smell", "what does /smell do?"]) assert.equal(host.prompt(typed), undefined);
});

test("/smell-loop arms and disarms, and a wrong argument changes nothing", () => {
  const host = hooked();
  host.prompt();
  assert.match(host.prompt("/smell-loop on").reason, /is armed/);
  assert.match(host.prompt("/smell-loop maybe").reason, /is armed\. Type/);
  assert.match(host.prompt("/smell-extend lots").reason, /such as: \/smell-extend 5/);
  assert.equal(actionOf(host.overclaim()), "block");
  assert.match(host.prompt("/smell-loop off").reason, /is disarmed/);
  assert.equal(actionOf(host.overclaim()), "warn");
});

test("answers and receipts are left for Claude Code to wrap", () => {
  const host = hooked();
  const claim = "All tests pass after the rework of the rounding in the fee module and in the invoice module.";
  host.prompt();
  host.session.run("pytest", FAILED, 1);
  host.stop(claim);
  const { reason } = host.prompt("/smell");
  assert.ok(reason.includes(`x tests pass: contradicted [tests.failed]\n  "${claim}"\n`), reason);
  host.config({ armed: true, budget: { ceilingTokens: 1 } });
  assert.match(host.prompt().reason, /^smelltest: this session has used .{40,} session ceiling\.\n/);
});
