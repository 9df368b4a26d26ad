import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { utimesSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BIN, sandbox } from "../../support/sandbox.ts";
import { HOUR } from "../../support/spend.ts";
import { spending } from "../../support/spending.ts";

const WINDOW = { armed: true, budget: { windowCeilingUsd: 3 } };

function configured(config) {
  const box = sandbox();
  box.write(join(box.state, "config.json"), JSON.stringify(config));
  return box;
}

test("what a background subagent spent after its session went quiet counts against the window", () => {
  const box = configured(WINDOW);
  const earlier = spending(box);
  earlier.call(1);
  const quietSince = new Date(Date.now() - HOUR);
  utimesSync(earlier.transcript, quietSince, quietSince);
  earlier.spend(4, { agent: "x" });
  assert.equal(spending(box).accepts(), false);
});

/** A sandbox in which smelltest can make files and write no byte to them, as on a full disk. */
function onFullDisk(config) {
  const box = configured(config);
  const cli = (args, { input = "", env = {} } = {}) =>
    spawnSync("/bin/sh", ["-c", 'ulimit -f 0; exec "$@"', "sh", process.execPath, BIN, ...args], {
      cwd: box.project,
      encoding: "utf8",
      input,
      env: { ...box.env, ...env },
    });
  return { ...box, cli };
}

const POSIX = { skip: process.platform === "win32" };

test("on a full disk the window ceiling still holds across sessions", POSIX, () => {
  const box = onFullDisk(WINDOW);
  spending(box).call(2);
  const second = spending(box);
  assert.deepEqual([second.accepts(), second.spend(2).isHalted(), spending(box).accepts()], [true, true, false]);
});

test("on a full disk a ceiling that halts nothing is still told of, at the stop and not after each tool", POSIX, () => {
  const session = spending(onFullDisk({ budget: { ceilingUsd: 1 } })).spend(2);
  assert.deepEqual(session.send("PostToolBatch"), {});
  assert.match(session.send("Stop", { last_assistant_message: "Here it is." }).systemMessage, /200% of the/);
});

test("doctor names a full disk", POSIX, () => {
  assert.match(onFullDisk({}).cli(["doctor"]).stdout, /fail +state +Cannot write/);
});
