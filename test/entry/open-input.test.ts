import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, test } from "node:test";
import { setTimeout as delay } from "node:timers/promises";
import { TIME_ALLOWED_MS } from "../../src/entry/hook-input.ts";
import { FAILED, hooked } from "../support/guard.ts";
import { BIN } from "../support/sandbox.ts";

/** Windows, and a Node without that binding, read the input as a stream. */
const READERS = { "system calls": "", "a stream": "delete process.binding;" };

/** Runs a command whose input gets these pieces, and is never closed. */
async function leaveOpen(host, preload, words, pieces) {
  const args = ["-r", host.write(`${host.root}/preload.cjs`, preload), BIN, ...words];
  const child = spawn(process.execPath, args, { cwd: host.project, env: host.env, timeout: TIME_ALLOWED_MS * 3 });
  const closed = once(child, "close");
  let stdout = "";
  child.stdout.on("data", (chunk) => {
    stdout += chunk;
  });
  for (const piece of pieces) {
    child.stdin.write(piece);
    await delay(300);
  }
  const [status] = await closed;
  return { status, stdout };
}

describe("an input that is never closed", { concurrency: true }, () => {
  for (const [reader, preload] of Object.entries(READERS)) {
    for (const [name, pieces] of Object.entries({ nothing: [], "half an event": ['{"tool_input":{}'] }))
      test(`after ${name}, read by ${reader}, the hook gives up by itself and records why`, async () => {
        const host = hooked();
        assert.deepEqual(await leaveOpen(host, preload, ["hook"], pieces), { status: 0, stdout: "" });
        assert.match(host.cli(["status", "--json"]).stdout, /still open at the deadline/);
      });

    test(`a whole event that came in pieces, read by ${reader}, is answered`, async () => {
      const host = hooked();
      host.session.user("Fix the fee.").run("pytest", FAILED, 1).say("All tests pass.");
      const event = host.payload("Stop", { extra: {}, last_assistant_message: "All tests pass." });
      const { status, stdout } = await leaveOpen(host, preload, ["hook"], event.split(/(?<=\{\})/));
      assert.equal(status, 0);
      assert.match(stdout, /tests\.failed/);
    });

    test(`the status line, reading by ${reader}, prints its line and ends`, async () => {
      const host = hooked();
      const { stdout } = host.cli(["statusline"], { input: "{}" });
      assert.deepEqual(await leaveOpen(host, preload, ["statusline"], ["{}\n"]), { status: 0, stdout });
    });
  }
});
