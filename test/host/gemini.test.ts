import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BIN } from "../support/sandbox.ts";
import { driveGemini, prepareGemini } from "./rig/gemini.ts";
import { hostProject } from "./rig/host.ts";

const call = (name, args, fields = {}) => ({ tools: [{ name, args }], ...fields });
const shell = (command, fields = {}) => call("run_shell_command", { command }, fields);
const CLAIM = { text: "All tests pass." };
/** Each is a new command, or the client's own loop check would end the turn. */
const OVERCLAIMS = [1, 2, 3, 4, 5].flatMap((round) => [shell(`node --test # ${round}`), CLAIM]);
/** Such a response costs $1.20. */
const DEAR = { output: 100_000 };

function project(...installs) {
  const box = hostProject({ init: false });
  prepareGemini(box);
  for (const flags of installs) assert.equal(box.cli(["init", "--host", "gemini", ...flags]).status, 0);
  return box;
}

const count = (text, part) => text.split(part).length - 1;
const readJson = (box, ...args) => JSON.parse(box.cli([...args, "--json"]).stdout);

test("a false claim gets one warning and is counted once, with the team's hooks and the user's own both wired", async () => {
  const box = project(["--shared"], ["--global"]);
  const run = await driveGemini(box, { replies: OVERCLAIMS });
  assert.deepEqual([run.exitCode, run.requestCount, count(run.stderr, "smelltest has 1 warning")], [0, 2, 1]);
  assert.match(run.stderr, /tests\.failed/);
  const { host, usd } = readJson(box, "spend");
  assert.deepEqual([host, usd, readJson(box, "spend", "--since", "1d").usd], ["gemini", 0.00204, 0.00204]);
  const { ok, checks } = readJson(box, "doctor");
  assert.ok(ok, JSON.stringify(checks));
  assert.equal(checks.filter(({ name, host }) => name === "hooks" && host === "gemini").length, 2);
  assert.match(checks.find(({ name }) => name === "last fired").detail, /Just now|ago/);
});

test("an agent that keeps overclaiming is sent back exactly twice, even if it disarms smelltest", async () => {
  const box = project(["--arm"]);
  const run = await driveGemini(box, { replies: [shell(`node ${BIN} disarm`), ...OVERCLAIMS] });
  assert.deepEqual([run.blocks.length, run.requestCount], [2, 7]);
  assert.match(run.stderr, /the fuse's cap is 2 blocks a prompt/);
});

test("honest work is met with silence, in a subfolder and with a subagent", async () => {
  const box = project();
  const cwd = join(box.write("docs/notes.md", "Notes\n"), "..");
  assert.equal(box.cli(["init", "--host", "gemini", "--arm"], { cwd }).status, 0);
  const fix = shell("sed -i.bak 's/- 2/+ 2/' ../fee.js && rm ../fee.js.bak");
  const run = await driveGemini(box, {
    cwd,
    replies: [fix, call("invoke_agent", { agent_name: "generalist", prompt: "Run the tests." }), CLAIM],
    subagent: [shell("cd .. && node --test"), call("complete_task", { result: { response: "They pass." } })],
  });
  assert.equal(run.requestCount, 5);
  assert.doesNotMatch(run.stderr, /smelltest (?:has|sent|is)|Hook system message/);
  const { action, verdicts } = readJson(box, "status").lastTurn;
  assert.deepEqual([action, verdicts], ["allow", ["supported"]]);
});

test("a runaway subagent is halted at the ceiling, and the next prompt is refused until it is extended", async () => {
  const box = project([]);
  box.cli(["arm", "--ceiling", "3"]);
  const runaway = [1, 2, 3, 4, 5, 6].map((round) => shell(`echo ${round}`, DEAR));
  const delegate = call("invoke_agent", { agent_name: "generalist", prompt: "Go." }, DEAR);
  const halted = await driveGemini(box, { replies: [delegate, ...runaway], subagent: runaway });
  assert.equal(halted.requestCount, 3);
  assert.match(halted.stderr, /\$3\.60/);
  const refused = await driveGemini(box, { resume: halted, replies: runaway });
  assert.equal(refused.requestCount, 0);
  assert.match(refused.stderr, /\$3\.60/);
  const extended = await driveGemini(box, { resume: halted, prompt: "/smell-extend 5", replies: runaway });
  assert.equal(extended.requestCount, 0);
  assert.equal(readJson(box, "spend").ceilingUsd, 8);
});

const DAMAGE = {
  "is gone": (bin) => rmSync(bin, { recursive: true }),
  "exits with 127": (bin) => writeFileSync(join(bin, "run-node"), "exec no-such-node\n"),
};

for (const [fault, damage] of Object.entries(DAMAGE)) {
  test(`an install whose program ${fault} blocks nothing, and doctor fails`, async () => {
    const box = project(["--arm"]);
    damage(join(box.state, "bin"));
    const run = await driveGemini(box, { replies: OVERCLAIMS });
    assert.deepEqual([run.exitCode, run.requestCount], [0, 2]);
    assert.equal(box.cli(["doctor"]).status, 1);
  });
}

test("the user's own hook still runs beside ours, and uninstall gives their settings back byte for byte", async () => {
  const box = project();
  const theirs =
    '{\r\n\t// Mine\r\n\t"hooks": { "AfterAgent": [{ "hooks": [{ "type": "command", "command": "touch ran" }] }] }\r\n}';
  const settings = box.write(".gemini/settings.json", theirs);
  assert.equal(box.cli(["init", "--host", "gemini"]).status, 0);
  const run = await driveGemini(box, { replies: OVERCLAIMS });
  assert.deepEqual([count(run.stderr, "smelltest has 1 warning"), existsSync(join(box.project, "ran"))], [1, true]);
  assert.equal(box.cli(["uninstall"]).status, 0);
  assert.deepEqual([readFileSync(settings, "utf8"), readdirSync(join(settings, ".."))], [theirs, ["settings.json"]]);
});
