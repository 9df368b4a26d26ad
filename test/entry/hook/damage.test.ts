import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { actionOf, hooked } from "../../support/guard.ts";
import { BIN } from "../../support/sandbox.ts";

const POSIX = { skip: process.platform === "win32" };

function cacheFile({ state }, name) {
  const folder = join(state, "cache", name);
  return join(folder, readdirSync(folder)[0]);
}

test("a baseline that cannot be removed does not keep a turn from being graded", () => {
  const host = hooked();
  host.git("init");
  host.prompt();
  host.stop("Here it is.");
  const path = cacheFile(host, "baselines");
  rmSync(path);
  mkdirSync(path);
  host.session.user("Now fix the tax.");
  assert.equal(actionOf(host.overclaim()), "warn");
});

test("a changed byte in the pinned config does not lift a ceiling", () => {
  const host = hooked();
  host.config({ armed: true, budget: { ceilingUsd: 0.0001 } });
  host.prompt();
  host.session.run("ls");
  const path = cacheFile(host, "config");
  const pinned = readFileSync(path, "utf8");
  assert.match(pinned, /0\.0001/);
  writeFileSync(path, pinned.replace("0.0001", "9.0001"));
  assert.equal(actionOf(host.send(host.payload("PostToolBatch"))), "halt");
});

test("a pipe in place of the transcript is not waited for", POSIX, () => {
  const host = hooked();
  const pipe = join(host.root, "pipe.jsonl");
  assert.equal(spawnSync("mkfifo", [pipe]).status, 0);
  const input = host.payload("Stop", { transcript_path: pipe, last_assistant_message: "All tests pass." });
  const { status } = spawnSync(process.execPath, [BIN, "hook"], {
    cwd: host.project,
    env: host.env,
    input,
    timeout: 9000,
  });
  assert.equal(status, 0);
});
