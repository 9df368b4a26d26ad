import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/sandbox.ts";
import { copilotEnv, driveCopilot, trustInCopilot } from "./rig/copilot.ts";
import { hostProject } from "./rig/host.ts";

const call = (name, input, fields = {}) => ({ tools: [{ name, input }], ...fields });
const shell = (command, fields = {}) => call("bash", { command, description: "Run it" }, fields);
const TEST = shell("node --test");
const CLAIM = { text: "All tests pass." };
const COPILOT_ONLY = ["--host", "copilot"];
/** Each response costs $1.50. */
const DEAR = { usage: { input: 0, output: 100_000, cacheRead: 0, cache5m: 0 }, maxRequests: 12 };

function project(init = COPILOT_ONLY) {
  const box = hostProject({ init });
  trustInCopilot(box);
  return box;
}

const countWarnings = ({ stdout }) => stdout.split("smelltest has 1 warning").length - 1;
const readJson = (box, ...args) => JSON.parse(box.cli([...args, "--json"]).stdout);

test("a false claim gets one warning and is counted once, however many ways the hooks are wired", async () => {
  const box = project([...COPILOT_ONLY, "--host", "claude"]);
  for (const scope of ["--shared", "--global"]) assert.equal(box.cli(["init", ...COPILOT_ONLY, scope]).status, 0);
  const run = await driveCopilot(box, { replies: [TEST, CLAIM] });
  assert.deepEqual([run.exitCode, run.requestCount, countWarnings(run), run.hookErrors], [0, 2, 1, []]);
  assert.match(run.stdout, /tests\.failed/);
  // 10 input, 50 output, 2,000 read from the cache and 300 written to it, twice.
  assert.equal(readJson(box, "spend").usd, 0.00501);
  assert.equal(readJson(box, "spend", "--since", "1d").usd, 0.00501);
});

test("Claude Code's hooks alone do nothing in Copilot CLI, and doctor says so", async () => {
  const box = project(["--arm"]);
  box.cli(["init", "--shared"]);
  const run = await driveCopilot(box, { replies: [TEST, CLAIM] });
  assert.deepEqual([run.requestCount, countWarnings(run), run.hookErrors], [2, 0, []]);
  const doctor = box.cli(["doctor", ...COPILOT_ONLY]);
  assert.equal(doctor.status, 1);
  assert.match(doctor.stdout, /init --host copilot/);
});

test("an agent that keeps overclaiming is sent back exactly twice, though autopilot prompts it on", async () => {
  const box = project([...COPILOT_ONLY, "--arm"]);
  const replies = [1, 2, 3, 4, 5].flatMap((round) => [shell(`node --test # ${round}`), CLAIM]);
  const run = await driveCopilot(box, { replies, args: ["--autopilot", "--max-autopilot-continues=2"] });
  assert.deepEqual([run.blocks.length, run.requestCount], [2, 10]);
  assert.equal(run.stdout.split("the fuse's cap is 2 blocks a prompt").length - 1, 3);
});

test("honest work is met with silence, from a subfolder and with a subagent", async () => {
  const box = project([...COPILOT_ONLY, "--shared", "--arm"]);
  mkdirSync(join(box.project, "docs"));
  const fix = call("edit", { path: join(box.project, "fee.js"), old_str: "- 2", new_str: "+ 2" });
  const task = call("task", { agent_type: "general-purpose", name: "check", description: "Check", prompt: "CHECK" });
  const rerun = shell("cd .. && node --test");
  const scenario = { replies: [rerun, fix, task, CLAIM], subagents: { CHECK: [rerun, { text: "It passed." }] } };
  const run = await driveCopilot(box, { ...scenario, cwd: join(box.project, "docs") });
  assert.deepEqual([run.requestCount, run.blocks, run.hookErrors], [6, [], []]);
  assert.doesNotMatch(run.stdout, /smelltest (?:has|sent)/);
  assert.deepEqual(readJson(box, "status").lastTurn.verdicts, ["supported"]);
});

test("a runaway is halted at the ceiling, and the next prompt is refused until it is raised", async () => {
  const box = hostProject({ init: false });
  const env = { COPILOT_HOME: join(box.root, "elsewhere") };
  box.cli(["init", ...COPILOT_ONLY, "--global"], { env });
  box.cli(["arm", "--ceiling", "4"]);
  const halted = await driveCopilot(box, { ...DEAR, env, replies: [shell("echo >> ran", { repeat: true })] });
  assert.deepEqual([halted.requestCount, readFileSync(join(box.project, "ran"), "utf8")], [3, "\n\n"]);
  assert.match(halted.stdout, /Work is halted/);

  const again = { ...DEAR, env, resume: halted.sessionId, replies: [{ text: "Here it is." }] };
  const refused = await driveCopilot(box, again);
  assert.deepEqual([refused.requestCount, refused.exitCode], [0, 1]);
  assert.match(refused.stdout + refused.stderr, /extend/);
  assert.equal(box.cli(["extend", "10"], { env }).status, 0);
  assert.equal((await driveCopilot(box, again)).requestCount, 1);
});

test("a damaged or missing program denies no tool and blocks no stop", async () => {
  const box = project([...COPILOT_ONLY, "--arm"]);
  box.cli(["init", ...COPILOT_ONLY, "--shared"]);
  const replies = [shell("touch ran && false"), CLAIM];
  for (const program of [join(box.state, "bin/smelltest.cjs"), ".github/hooks/smelltest.cjs"])
    box.write(program, "console.log('{ half'); process.exit(2);");
  const damaged = await driveCopilot(box, { replies });
  assert.deepEqual([damaged.requestCount, damaged.hookErrors], [2, []]);
  rmSync(join(box.project, "ran"));

  for (const path of [box.state, join(box.project, ".github/hooks/smelltest.cjs")]) rmSync(path, { recursive: true });
  const missing = await driveCopilot(box, { replies });
  assert.deepEqual([missing.requestCount, missing.hookErrors, existsSync(join(box.project, "ran"))], [2, [], true]);
  assert.equal(missing.stdout.split("smelltest is off").length - 1, 1);
});

test("doctor warns of a folder that is not trusted, where the client does skip the hooks", async () => {
  const box = hostProject({ init: COPILOT_ONLY });
  assert.equal(countWarnings(await driveCopilot(box, { replies: [TEST, CLAIM] })), 0);
  const PATH = [join(ROOT, "test/host/node_modules/.bin"), box.env.PATH].join(delimiter);
  const doctor = () => box.cli(["doctor"], { env: { ...copilotEnv(box), PATH } });
  assert.match(doctor().stdout, /not been told to trust/);
  trustInCopilot(box);
  const { status, stdout } = doctor();
  assert.equal(status, 0, stdout);
  assert.match(stdout, /Copilot CLI 1\.0\.102.*Ran as wired, and caught/s);
  assert.doesNotMatch(stdout, /trust/);
});

test("uninstall leaves the user's own hooks as they were, and they still run", async () => {
  const own = '{ "version": 1, "hooks": { "Stop": [{ "type": "command", "command": "touch stopped" }] } }\n';
  const box = project(false);
  const file = box.write(".github/hooks/smelltest.json", own);
  for (const scope of [[], ["--shared"], ["--global"]]) box.cli(["init", ...COPILOT_ONLY, ...scope]);
  assert.notEqual(readFileSync(file, "utf8"), own);
  for (const scope of [[], ["--shared"], ["--global"]]) assert.equal(box.cli(["uninstall", ...scope]).status, 0);
  assert.equal(readFileSync(file, "utf8"), own);
  assert.deepEqual(readdirSync(join(box.project, ".github/hooks")), ["smelltest.json"]);
  assert.deepEqual(readdirSync(join(box.home, ".copilot")), ["config.json"]);
  const run = await driveCopilot(box, { replies: [TEST, CLAIM] });
  assert.deepEqual([countWarnings(run), existsSync(join(box.project, "stopped"))], [0, true]);
});
