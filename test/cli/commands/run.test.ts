import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { quoted } from "../../../src/io/process/own-program.ts";
import { ANSWER, POSIX, runSandbox } from "../../support/run.ts";
import { BIN } from "../../support/sandbox.ts";

const TWICE = ["--until", "exit 1", "--times", "2"];

test("wrong usage of run exits 2 before the agent is started", () => {
  const box = runSandbox();
  const agent = box.agent([ANSWER]);
  for (const [words, message] of [
    [["--until", "false", "--", ...agent], "could repeat for ever"],
    [["--times", "3", "--", ...agent], "add --until false"],
    [["--until", "false", "--times", "1.5", "--", ...agent], "a whole number"],
    [["--ceiling", "0", "--until", "false", "--", ...agent], "dollars above 0"],
    [["--report", ".", "--", ...agent], "is a folder"],
    [["--report", join(BIN, "report.json"), "--", ...agent], BIN],
    [["claude", "-p", "go"], 'Put -- before "claude"'],
    [["--ceiling", "1", "--"], "run needs -- AGENT"],
    [["--", "no-such-agent"], "no such program"],
  ]) {
    const { status, stdout, stderr } = box.cli(["run", ...words]);
    assert.deepEqual([status, stdout, stderr.includes(message)], [2, "", true], stderr);
  }
  assert.deepEqual(box.logged("call"), []);
});

test("a config whose prices cannot be read is refused under a ceiling", async () => {
  const box = runSandbox();
  box.write(".smelltest/config.json", '{ "prices": ');
  const { status, calls } = await box.run(["--ceiling", "5"], box.agent([ANSWER]));
  assert.deepEqual([status, calls], [2, 0]);
});

test("the agent's bytes and flags pass through run, and every call gets the piped prompt", async () => {
  const box = runSandbox();
  const steps = [{ echoInput: true }, { print: "\x1b[1m\xff\x00" }, ...ANSWER];
  const flags = ["--until", "echo noise && exit 1", "--times", "2"];
  const { stdout, stderr, status } = await box.run(flags, [...box.agent([steps]), "--help", "--version"], "prompt\n");
  assert.deepEqual([stdout, status], ["prompt\n\x1b[1m\xff\x00".repeat(2), 1]);
  assert.match(stderr, /noise.*call 2, after ~\$1\.00.*still fails after 2 calls/s);
});

test("an input that is never closed does not hold run up", async () => {
  const box = runSandbox();
  assert.equal((await box.start(TWICE, box.agent([ANSWER])).ended).calls, 2);
});

test("when its reader has gone the agent fails as it would alone, and the loop ends", POSIX, async () => {
  const box = runSandbox();
  const { child, ended } = box.start(TWICE, box.agent([[...ANSWER, { print: "answer" }]]));
  child.stdout.destroy();
  const { status, calls } = await ended;
  assert.deepEqual([status, calls], [3, 1]);
});

test("in a terminal every call has the terminal", { skip: process.platform !== "linux" }, () => {
  const box = runSandbox();
  const agent = box.agent([[{ shell: "test -t 0 && test -t 1 && echo terminal >/dev/tty" }, ...ANSWER]]);
  const line = [process.execPath, BIN, "run", ...TWICE, "--", ...agent].map(quoted).join(" ");
  const { stdout } = spawnSync("script", ["-qec", line, "/dev/null"], {
    cwd: box.project,
    env: box.env,
    encoding: "utf8",
  });
  assert.equal(stdout.match(/^terminal/gm)?.length, 2, stdout);
});

test("the report has the warning and the receipt, with no secret and no home folder", async () => {
  const box = runSandbox();
  const secret = `ghp_${"a1B2".repeat(9)}`;
  const steps = [{ run: `GH_TOKEN=${secret} pytest`, output: "1 failed in 0.1s", exit: 1 }, { say: "All tests pass." }];
  const { status, stderr, report } = await box.run(["--ceiling", "9"], [...box.agent([steps]), secret]);
  const { ended, exitCode, warnings, findings, spend, sessions } = report;
  assert.deepEqual([status, ended, exitCode, warnings, spend.usd], [1, "done", 1, 1, 2]);
  assert.deepEqual([findings[0].code, findings[0].call, sessions[0].transcript[0]], ["tests.failed", 1, "~"]);
  assert.match(stderr, /1 warning\..*1 call, 2 responses: ~\$2\.00.*22% of the \$9\.00 ceiling/s);
  assert.ok(!(stderr + readFileSync(join(box.root, "out/report.json"), "utf8")).includes(secret));
});
