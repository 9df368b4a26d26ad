import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { sandbox } from "../../support/sandbox.ts";

const configOf = ({ cli }) => JSON.parse(cli(["status", "--json"]).stdout).config;

test("arm says what will block and halt, and writes nothing into the project", () => {
  const box = sandbox();
  assert.match(box.cli(["arm"]).stdout, /is armed.*at most 2 times a prompt.*nothing halts/s);
  assert.match(box.cli(["arm", "--ceiling", "$25"]).stdout, /halts at an estimated \$25\.00 a session/);
  assert.deepEqual(readdirSync(box.project), []);
});

test("a ceiling outlasts disarm, until it is handed back to the config", () => {
  const box = sandbox();
  box.cli(["arm", "--ceiling", "25"]);
  box.cli(["disarm"]);
  const { armed, budget } = configOf(box);
  assert.deepEqual([armed, budget.ceilingUsd], [false, 25]);
  box.cli(["arm", "--ceiling", "config"]);
  assert.equal(configOf(box).budget.ceilingChosen, false);
});

test("a ceiling that is not an amount exits 2 and arms nothing", () => {
  const box = sandbox();
  assert.equal(box.cli(["arm", "--ceiling", "lots"]).status, 2);
  assert.equal(configOf(box).armed, false);
});

test("disarm says when the environment overrides it, or when it could not be saved", () => {
  const box = sandbox();
  assert.match(box.cli(["disarm"], { env: { SMELLTEST_ARMED: "1" } }).stdout, /SMELLTEST_ARMED overrides it/);
  const { status, stderr } = box.cli(["disarm"], { env: { SMELLTEST_HOME: box.write("file", "") } });
  assert.equal(status, 2);
  assert.match(stderr, /SMELLTEST_ARMED=0/);
});
