import assert from "node:assert/strict";
import { test } from "node:test";
import { actionOf, hooked } from "../support/guard.ts";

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
