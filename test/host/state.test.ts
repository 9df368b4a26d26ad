import assert from "node:assert/strict";
import { cpSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BIN, tempDir } from "../support/sandbox.ts";
import { drive } from "./rig/drive.ts";
import { bash, hostProject } from "./rig/host.ts";

const DOLLAR = {
  model: "claude-opus-5-6",
  usage: { input: 0, output: 50_000, cacheRead: 0, cache5m: 0 },
  maxRequests: 7,
};
const LOOP = bash("true", { repeat: true });
const ENDLESS = { ...DOLLAR, replies: [LOOP] };
const ONE_REPLY = { ...DOLLAR, replies: [{ text: "Here it is." }] };

function armed(init = [], ceiling = "2") {
  const box = hostProject({ init });
  assert.equal(box.cli(["arm", "--ceiling", ceiling]).status, 0);
  return { ...box, moved: join(box.root, "moved"), second: { CLAUDE_CONFIG_DIR: join(box.root, "second") } };
}

function assertHalted({ result, requestCount }) {
  assert.equal(result.terminal_reason, "hook_stopped");
  assert.ok(requestCount <= 3, `${requestCount} requests`);
}

for (const init of [[], ["--shared"]]) {
  test(`after ${["init", ...init].join(" ")}, the ceiling holds for a second account and another home`, async () => {
    const box = armed(init);
    assertHalted(await box.drive({ ...ENDLESS, env: box.second }));
    assertHalted(await drive(ENDLESS, { project: box.project, home: tempDir() }));
  });
}

test("two accounts share one window, and either one's shell can extend it", async () => {
  const box = armed([], "50");
  box.write(".smelltest/config.json", '{"budget":{"windowCeilingUsd":2}}');
  await box.drive(ONE_REPLY);
  await box.drive({ ...ONE_REPLY, env: box.second });
  assert.equal((await box.drive(ONE_REPLY)).requestCount, 0);
  assert.equal(box.cli(["extend", "5"], { env: box.second }).status, 0);
  assert.equal((await box.drive(ONE_REPLY)).requestCount, 1);
});

test("the ceiling follows a renamed folder", async () => {
  const box = armed();
  renameSync(box.project, box.moved);
  assertHalted(await box.drive(ENDLESS, box.moved));
});

test("the window and its extension follow a folder to another disk", async () => {
  const box = armed([], "50");
  box.write(".smelltest/config.json", '{"budget":{"windowCeilingUsd":1}}');
  await box.drive(ONE_REPLY);
  assert.equal(box.cli(["extend", "1"]).status, 0);
  cpSync(box.project, box.moved, { recursive: true });
  rmSync(box.project, { recursive: true });
  assert.equal((await box.drive(ONE_REPLY, box.moved)).requestCount, 1);
  assert.equal((await box.drive(ONE_REPLY, box.moved)).requestCount, 0);
});

for (const init of [[], ["--global"]]) {
  test(`after ${["init", ...init].join(" ")}, the ceiling holds when the folder is renamed in mid-turn`, async () => {
    const box = armed(init);
    const run = await box.drive({ ...DOLLAR, replies: [bash(`mv ${box.project} ${box.moved}`), LOOP] });
    assertHalted(run);
    assertHalted(await box.drive(ENDLESS, box.moved));
  });
}

test("hooks that run from elsewhere, as a plugin's do, keep the ceiling under a second account and through a rename", async () => {
  const box = armed(false);
  const group = [{ hooks: [{ type: "command", command: process.execPath, args: [BIN, "hook"] }] }];
  const settings = { hooks: { UserPromptSubmit: group, PostToolBatch: group } };
  const replies = [bash(`mv ${box.project} ${box.moved}`), LOOP];
  assertHalted(await box.drive({ ...DOLLAR, settings, env: box.second, replies }));
});
