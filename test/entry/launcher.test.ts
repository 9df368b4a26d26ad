import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { bundleOf, filesOf } from "../../src/io/process/programs.ts";
import { actionOf, FAILED, hooked } from "../support/guard.ts";
import { BIN } from "../support/sandbox.ts";

function stopCache({ state }) {
  const folder = join(state, "cache", "code");
  return join(
    folder,
    readdirSync(folder).find((name) => name.includes("-Stop-")),
  );
}

/** A private copy of the build, and a false claim put to it. */
function copied() {
  const host = hooked();
  const launcher = join(host.root, "copy", "smelltest.cjs");
  for (const [index, path] of filesOf(launcher).entries()) host.write(path, readFileSync(filesOf(BIN)[index]));
  const run = (words, input) =>
    spawnSync(process.execPath, [launcher, ...words], { cwd: host.project, env: host.env, input, encoding: "utf8" });
  function overclaim(flags = []) {
    host.session.user("Fix the fee.").run("pytest", FAILED, 1).say("All tests pass.");
    return run(["hook", ...flags], host.payload("Stop", { last_assistant_message: "All tests pass." }));
  }
  return { main: bundleOf(launcher, "main"), stop: bundleOf(launcher, "stop"), run, overclaim, payload: host.payload };
}

const holdersOf = (pattern) =>
  ["batch", "main", "stop"].filter((name) => pattern.test(readFileSync(bundleOf(BIN, name), "utf8")));

const flipped = (bytes, at) => bytes.map((byte, index) => (index >= at && index < at + 4096 ? ~byte : byte));

const DAMAGE = {
  emptied: () => "",
  "cut short": (bytes) => bytes.subarray(0, bytes.length >> 1),
  "changed in its first half": (bytes) => flipped(bytes, bytes.length >> 2),
  "changed at its end": (bytes) => flipped(bytes, bytes.length - 8),
};

test("bytecode that was damaged is never run, and is replaced", () => {
  const host = hooked();
  host.prompt();
  host.overclaim();
  for (const [name, damage] of Object.entries(DAMAGE)) {
    const damaged = Buffer.from(damage(readFileSync(stopCache(host))));
    writeFileSync(stopCache(host), damaged);
    assert.equal(actionOf(host.overclaim()), "warn", name);
    assert.ok(!readFileSync(stopCache(host)).equals(damaged), name);
  }
});

test("V8 accepts the bytecode, so a young cache is not written on every run", () => {
  const host = hooked();
  host.prompt();
  const versions = Array.from({ length: 8 }, () => {
    host.overclaim();
    return statSync(stopCache(host)).mtimeMs;
  });
  assert.ok(new Set(versions).size <= 5, `${versions}`);
});

test("the hook answers where its bytecode cannot be kept", () => {
  const host = hooked();
  host.prompt();
  host.overclaim();
  const path = stopCache(host);
  rmSync(path);
  mkdirSync(path);
  assert.equal(actionOf(host.overclaim()), "warn");
  rmSync(join(path, ".."), { recursive: true });
  writeFileSync(join(path, ".."), "");
  assert.equal(actionOf(host.overclaim()), "warn");
});

test("another program of the same length does not get the old one's bytecode", () => {
  const { stop, overclaim } = copied();
  assert.match(overclaim().stdout, /about this turn/);
  writeFileSync(stop, readFileSync(stop, "utf8").replaceAll("about this turn", "ABOUT THIS TURN"));
  assert.match(overclaim().stdout, /ABOUT THIS TURN/);
});

test("without its program the launcher says so, lets the turn go on, and fails a command", () => {
  const { main, stop, run, overclaim } = copied();
  rmSync(main);
  rmSync(stop);
  const [hook, command] = [overclaim(), run(["status"])];
  assert.deepEqual([hook.status, hook.stdout, command.status, command.stdout], [0, "", 2, ""]);
  for (const { stderr } of [hook, command]) assert.match(stderr, /could not start.*smelltest\.(?:main|stop)\.cjs/s);
});

test("spend and the status line start without the large program", () => {
  const { main, run } = copied();
  rmSync(main);
  assert.deepEqual([run(["spend", "--ci"]).status, run(["statusline"], "{}").status], [0, 0]);
  assert.match(run(["spend", "--help"]).stdout, /--ceiling/);
});

test("a payload that is not ours leaves no cache", () => {
  const host = hooked();
  host.send(JSON.stringify({ hook_event_name: "Stop", session_id: "other", turn_id: "1" }));
  assert.equal(existsSync(host.state), false);
});

test("marks and scripts beyond ASCII mean the same in the bundle, which escapes them", () => {
  const host = hooked();
  host.prompt();
  host.session.run("npx playwright test | tail", "  ✘  1 [chromium] › fee.spec.ts:3:1 › rounds the fee (5ms)");
  assert.match(host.stop("所有测试都通过了。").systemMessage, /tests\.failed/);
});

test("--host chooses the host, and an unknown one gets no answer and exit 0", () => {
  const { overclaim } = copied();
  for (const flags of [
    ["--host", "claude"],
    ["--later-flag", "--host=claude"],
  ])
    assert.match(overclaim(flags).stdout, /about this turn/, `${flags}`);
  for (const flags of [["--host", "nobody"], ["--host=constructor"], ["--host"]]) {
    const { status, stdout, stderr } = overclaim(flags);
    assert.deepEqual([status, stdout, stderr], [0, "", ""], `${flags}`);
  }
});

test("between tool calls the hook loads none of Node's slow modules, and no host's reader of events", () => {
  const host = hooked();
  host.session.user("Fix the fee.").run("pytest", FAILED, 1);
  const spy = host.write(
    "spy.cjs",
    'process.on("exit", () => require("fs").writeSync(2, process.moduleLoadList.join("\\n")));',
  );
  const input = host.payload("PostToolBatch", { tool_calls: [] });
  const { stderr } = spawnSync(process.execPath, ["-r", spy, BIN, "hook"], {
    cwd: host.project,
    env: host.env,
    input,
    encoding: "utf8",
  });
  assert.match(stderr, /^NativeModule vm$/m);
  assert.doesNotMatch(stderr, /^NativeModule (?:child_process|crypto|module|net|stream|zlib)$/m);
  assert.deepEqual(holdersOf(/type: ?"say"/), ["main", "stop"]);
});

test("the program that runs between tool calls holds no grading and no git, and neither it nor the stop's a command", () => {
  assert.deepEqual(holdersOf(/GIT_OPTIONAL_LOCKS/), ["main", "stop"]);
  assert.deepEqual(holdersOf(/disclosed-failure/), ["main", "stop"]);
  assert.deepEqual(holdersOf(/golangci-lint/), ["main", "stop"]);
  assert.deepEqual(holdersOf(/Did you mean --/), ["main"]);
});

test("a prompt starts without the large program, which only a typed command needs", () => {
  const { main, run, payload } = copied();
  const send = (prompt) => run(["hook"], payload("UserPromptSubmit", { prompt }));
  assert.match(send("/smell-loop off").stdout, /"block"/);
  rmSync(main);
  assert.deepEqual([send("Fix the fee.").stderr, send("Why does it smell?").stderr], ["", ""]);
  assert.match(send(" /smell").stderr, /could not start/);
});

test("no program builds the strings of jsonc-parser's formatter", () => {
  assert.deepEqual(holdersOf(/cachedSpaces|Array\(20\)\.fill/), []);
  assert.deepEqual(holdersOf(/InvalidCommentToken/), ["batch", "main", "stop"]);
});
