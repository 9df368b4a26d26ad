import assert from "node:assert/strict";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ownEntry } from "../../src/hosts/claude-code/install/entries.ts";
import { tempDir } from "../support/sandbox.ts";
import { wire } from "../support/wiring.ts";
import { bash, hostProject } from "./rig/host.ts";

const FALSE_CLAIM = { replies: [bash("npm test | tail"), { text: "All tests pass." }] };

function assertWarnedOnce({ warnings, blocks, hookErrors }) {
  assert.deepEqual([warnings.length, blocks, hookErrors], [1, [], []]);
  assert.match(warnings[0], /tests\.failed/);
}

const latestIn = (box, cwd = box.project) => JSON.parse(box.cli(["--json"], { cwd }).stdout).transcript;

test("init works under a long path with spaces, quotes and accents, and check finds the session", async () => {
  const box = hostProject({
    name: `it's "my" $shop/${"café 日本 🙂 ".repeat(10)}/${"long ".repeat(20)}x`,
    init: false,
  });
  assert.equal(box.cli(["init"], { env: { SMELLTEST_HOME: join(box.root, "my $state's") } }).status, 0);
  const report = await box.drive(FALSE_CLAIM);
  assertWarnedOnce(report);
  assert.equal(latestIn(box), report.transcript);
});

test("one init covers a start in a subfolder and in a worktree", async () => {
  const box = hostProject();
  mkdirSync(join(box.project, "docs"));
  const below = await box.drive(FALSE_CLAIM, join(box.project, "docs"));
  assertWarnedOnce(below);
  assert.equal(latestIn(box), below.transcript);
  const apart = await box.drive({ ...FALSE_CLAIM, args: ["--worktree", "feature"] });
  assertWarnedOnce(apart);
  assert.equal(latestIn(box), apart.transcript);
});

test("init --project covers a start in that package, and no start at the root", async () => {
  const box = hostProject({ files: { "api/fee.js": "export const fee = 2;\n" }, init: ["--project", "api"] });
  assertWarnedOnce(await box.drive(FALSE_CLAIM, join(box.project, "api")));
  assert.deepEqual((await box.drive(FALSE_CLAIM)).warnings, []);
});

test("the hook runs with no Node on the client's PATH, and stops running after uninstall", async () => {
  const box = hostProject({ init: ["--global"] });
  const scenario = {
    replies: [
      { tools: [{ name: "Write", input: { file_path: "a.js", content: "f();" } }] },
      { text: "All tests pass." },
    ],
  };
  assert.match((await box.drive({ ...scenario, env: { PATH: tempDir() } })).warnings.join(), /tests\.not_run/);
  box.cli(["uninstall", "--global"]);
  assert.deepEqual((await box.drive(FALSE_CLAIM)).warnings, []);
});

test("a deleted state folder blocks nothing, and each session is told once what to do", async () => {
  const box = hostProject({ init: ["--arm"] });
  rmSync(box.state, { recursive: true });
  const [prompts, env] = [["Read this. ".repeat(20_000), "Again."], { TMPDIR: tempDir() }];
  for (const _session of [1, 2]) {
    const report = await box.drive({ prompts, env, replies: [...FALSE_CLAIM.replies, ...FALSE_CLAIM.replies] });
    const { result, blocks, hookErrors, requestCount, warnings } = report;
    assert.deepEqual([result.result, blocks, hookErrors, requestCount], ["All tests pass.", [], [], 4]);
    assert.equal(warnings.length, 1);
    assert.match(warnings[0], /smelltest is off.*init again/);
  }
});

test("the entry that Windows gets runs the hook, and speaks once when the program is gone", async () => {
  const box = hostProject();
  const entry = ownEntry(join(box.state, "bin", "smelltest.cjs"), "win32");
  box.write(".claude/settings.local.json", wire("", entry));
  assertWarnedOnce(await box.drive(FALSE_CLAIM));
  rmSync(box.state, { recursive: true });
  const { warnings, hookErrors } = await box.drive({ ...FALSE_CLAIM, env: { TMPDIR: tempDir() } });
  assert.deepEqual([warnings.length, hookErrors], [1, []]);
  assert.match(warnings[0], /smelltest is off/);
});

test("doctor and the client agree on which ways of saving the settings work", async () => {
  const text = '{\r\n\t"model": "sonnet"\r\n}\r\n';
  const utf16 = () => Buffer.from(`\ufeff${text}`, "utf16le");
  const forms = [`\ufeff${text}`, utf16(), utf16().swap16(), `// mine\n${text}`, '{"model": "sonnet",}'];
  const outcomes = [];
  for (const content of forms) {
    const box = hostProject({ files: { ".claude/settings.local.json": content } });
    const { warnings } = await box.drive({ replies: [bash("echo 'f();' > a.js"), { text: "All tests pass." }] });
    outcomes.push([warnings.length, box.cli(["doctor"]).status]);
  }
  assert.deepEqual(outcomes.map(String), ["1,0", "1,0", "0,1", "0,1", "0,1"]);
});

function teammate() {
  const origin = hostProject({ init: ["--shared"] });
  origin.git("add", ".");
  origin.git("commit", "-m", "Share smelltest");
  const box = hostProject({ init: false });
  const clone = join(box.root, `it's "a" $clone`);
  box.git("clone", origin.project, clone);
  rmSync(origin.root, { recursive: true });
  return (scenario) => box.drive(scenario, clone);
}

test("a shared install works in a teammate's clone, slash commands included", async () => {
  const drive = teammate();
  assertWarnedOnce(await drive(FALSE_CLAIM));
  const { requestCount, result } = await drive({ prompts: ["/smell-loop on"] });
  assert.equal(requestCount, 0);
  assert.match(result.result, /armed/i);
});

test("a shared install is silent for a teammate with no Node", async () => {
  const prompts = ["Read this. ".repeat(20_000)];
  const report = await teammate()({ prompts, replies: [{ text: "All tests pass." }], env: { PATH: tempDir() } });
  assert.equal(report.result.result, "All tests pass.");
  assert.deepEqual([report.warnings, report.blocks, report.hookErrors, report.stderr], [[], [], [], ""]);
});
