import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { beforeDeadline } from "../../../src/io/process/watchdog.ts";
import { actionOf, FAILED, hooked } from "../../support/guard.ts";
import { BIN } from "../../support/sandbox.ts";

const ARMED = { SMELLTEST_ARMED: "1" };

function aboutToOverclaim() {
  const host = hooked();
  host.session.user("Fix the fee.").run("pytest", FAILED, 1).say("All tests pass.");
  return {
    ...host,
    stopWith: (fields) => host.payload("Stop", { last_assistant_message: "All tests pass.", ...fields }),
  };
}

test("a payload that is empty, malformed or from another host gets no answer", () => {
  const { send, stopWith, write } = aboutToOverclaim();
  const foreignLog = write("rollout.jsonl", '{"type":"session_meta","payload":{"id":"1"}}\n');
  const odd = [
    ...["", "{", "null", "[1]", '{"hook_event_name":"Stop"}', Buffer.from([0xff, 0x00, 0xc3])],
    stopWith({ hook_event_name: "constructor" }),
    stopWith({ session_id: 7 }),
    stopWith({ turn_id: "1", prompt_id: undefined }),
    stopWith({ transcript_path: foreignLog }),
    stopWith({ transcript_path: null }),
  ];
  for (const input of odd) assert.equal(send(input, ARMED), undefined, `${input}`);
  assert.equal(actionOf(send(`\ufeff${stopWith()}\r\n`, ARMED)), "block");
});

test("a session id is never a path", () => {
  const { send, stopWith, root, home } = aboutToOverclaim();
  assert.equal(actionOf(send(stopWith({ session_id: "../../../../../out" }), ARMED)), "block");
  for (const folder of [root, home]) assert.equal(existsSync(join(folder, "out.jsonl")), false);
});

test("an internal error lets the turn end, and status shows it", () => {
  const { send, stopWith, transcript, cli } = aboutToOverclaim();
  const input = stopWith();
  rmSync(transcript);
  mkdirSync(transcript);
  assert.equal(send(input, ARMED), undefined);
  assert.match(cli(["status"]).stdout, /Error +Stop, just now: EISDIR/);
});

test("on a full disk the hook warns instead of blocking", { skip: process.platform === "win32" }, () => {
  const { stopWith, env, project } = aboutToOverclaim();
  const args = ["-c", 'ulimit -f 0; exec "$@"', "sh", process.execPath, BIN, "hook"];
  const { status, stdout } = spawnSync("sh", args, { input: stopWith(), cwd: project, env: { ...env, ...ARMED } });
  assert.equal(status, 0);
  assert.match(JSON.parse(stdout).systemMessage, /tests\.failed.*ledger is missing or cannot be written/s);
});

test("work that never ends is cut off", () => {
  const spin = () => {
    for (;;);
  };
  assert.throws(() => beforeDeadline(Date.now() - 60_000, spin), /timed out/);
  assert.equal(
    beforeDeadline(Date.now(), () => 7),
    7,
  );
});
