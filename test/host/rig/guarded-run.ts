import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BIN } from "../../support/sandbox.ts";
import { runProgram } from "./client.ts";

/** `smelltest run FLAGS -- COMMAND` in a sandbox, with its report, and the requests that the mock had for the agent. */
export async function runGuarded(box, mock, { flags = [], command, env, input = "" }) {
  const file = join(box.root, "report.json");
  const args = [BIN, "run", ...flags, "--report", file, "--", ...command];
  const run = await runProgram(process.execPath, args, { cwd: box.project, env, input }).finally(mock.close);
  assert.equal(run.timedOut, false, run.stderr);
  const requests = mock.requests.filter(({ thread }) => thread !== "side").length;
  return { ...run, requests, report: JSON.parse(readFileSync(file, "utf8")) };
}
