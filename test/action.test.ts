import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { filesOf } from "../src/io/process/programs.ts";
import { repository } from "./io/git/repository.ts";
import { BIN, ROOT, tempDir } from "./support/sandbox.ts";

const ACTION = readFileSync(join(ROOT, "action.yml"), "utf8");
const TEST = "def test_fee():\n    assert fee(1) == 2\n";
const SKIPPED = `@pytest.mark.skip\n${TEST}`;
const MERGE = "refs/pull/7/merge";
const ANNOTATION = "::warning file=api/tests/test_fee.py,line=1,title=smelltest tests.tampered::";

/** The action as a runner unpacks it, with the build under test. */
function unpackAction() {
  const folder = join(tempDir(), "the action");
  cpSync(join(ROOT, "scripts/action.sh"), join(folder, "scripts/action.sh"));
  for (const [index, file] of filesOf(join(folder, "hooks/smelltest.cjs")).entries()) cpSync(filesOf(BIN)[index], file);
  return folder;
}

/** A repository as GitHub holds it. The pull request comes from a fork, so no branch has it, and main has since skipped a test of its own. */
function openPullRequest(changed = SKIPPED) {
  const repo = repository({ "api/tests/test_fee.py": TEST, "tests/test_tax.py": TEST.replaceAll("fee", "tax") });
  repo.git("checkout", "--detach");
  repo.commit({ "api/tests/test_fee.py": changed });
  repo.commit({ "README.md": "Fees\n" });
  repo.git("update-ref", "refs/pull/7/head", "HEAD");
  repo.git("checkout", "main");
  repo.commit({ "tests/test_tax.py": SKIPPED.replaceAll("fee", "tax") });
  repo.git("checkout", "--detach");
  repo.git("merge", "--no-ff", "-m", "Merge", "refs/pull/7/head");
  repo.git("update-ref", MERGE, "HEAD");
  repo.git("checkout", "main");
  return { ...repo, sha: (ref) => repo.git("rev-parse", ref).trim() };
}

describe("the GitHub Action", { skip: process.platform === "win32" }, () => {
  const actionPath = unpackAction();
  const pull = openPullRequest();

  /** Checks out as actions/checkout does, then runs the action's step as the runner does. */
  function runJob({
    repo = pull,
    ref = MERGE,
    depth = 1,
    isLockedOut = false,
    inputs = {},
    env = {},
    event = undefined,
  } = {}) {
    const [workspace, temp] = [tempDir(), tempDir()];
    const git = (...args) => repo.git("-C", workspace, ...args);
    git("init");
    git("remote", "add", "origin", pathToFileURL(repo.project).href);
    git(
      "fetch",
      ...(depth ? [`--depth=${depth}`] : ["--tags"]),
      "origin",
      `+${ref}:refs/remotes/job`,
      ...(depth ? [] : ["main"]),
    );
    git("checkout", "--detach", "refs/remotes/job");
    if (isLockedOut) git("remote", "set-url", "origin", join(temp, "private"));

    const readDefault = (name) => new RegExp(`^ {2}${name}:\\n.*\\n {4}default: "(.*)"`, "m").exec(ACTION)[1];
    const fromInputs = [...ACTION.matchAll(/^ +(\w+): \$\{\{ inputs\.([\w-]+) \}\}$/gm)].map(([, variable, name]) => [
      variable,
      inputs[name] ?? readDefault(name),
    ]);
    const payload = event ?? { pull_request: { base: { sha: repo.sha("main") } } };
    const summary = repo.write(join(temp, "summary.md"), "");
    const script = repo.write(join(temp, "step.sh"), /^ +run: (.*)$/m.exec(ACTION)[1]);
    const run = spawnSync("bash", ["--noprofile", "--norc", "-eo", "pipefail", script], {
      cwd: workspace,
      encoding: "utf8",
      env: {
        ...repo.env,
        GITHUB_ACTIONS: "true",
        GITHUB_ACTION_PATH: actionPath,
        GITHUB_EVENT_NAME: "pull_request",
        GITHUB_EVENT_PATH: repo.write(join(temp, "event.json"), JSON.stringify(payload)),
        GITHUB_BASE_REF: "main",
        GITHUB_REF: MERGE,
        GITHUB_SHA: repo.sha(MERGE),
        GITHUB_STEP_SUMMARY: summary,
        ...Object.fromEntries(fromInputs),
        ...env,
      },
    });
    const commands = run.stdout.split("\n").filter((line) => /^\s*::|##\[/.test(line));
    return { ...run, commands, workspace, summary: readFileSync(summary, "utf8") };
  }

  const PUSH = { env: { GITHUB_EVENT_NAME: "push", GITHUB_BASE_REF: "", GITHUB_REF: "refs/heads/topic" }, event: {} };
  const HEAD = "refs/pull/7/head";

  for (const [what, job] of [
    ["the default shallow checkout", {}],
    ["a shallow checkout of the pull request's head", { ref: HEAD }],
    ["two commits and no credentials", { depth: 2, isLockedOut: true }],
    ["the whole history and no credentials", { ref: HEAD, depth: 0, isLockedOut: true }],
    [
      "the trial merge under an event whose base is out of date",
      {
        env: { GITHUB_EVENT_NAME: "pull_request_target", GITHUB_REF: "refs/heads/main", GITHUB_SHA: pull.sha("main") },
        event: { pull_request: { base: { sha: pull.sha("main^") }, head: { sha: pull.sha(HEAD) } } },
      },
    ],
    ["a merge queue", { ...PUSH, event: { merge_group: { base_sha: pull.sha("main") } } }],
    [
      "a push with a base, from a subfolder",
      { ...PUSH, ref: HEAD, inputs: { base: "origin/main", "working-directory": "api" } },
    ],
  ]) {
    test(`with ${what}, the pull request's own skip is annotated and summarised, and fails the step`, () => {
      const { status, commands, summary, stderr } = runJob(job);
      assert.deepEqual([status, commands.map((line) => line.slice(0, ANNOTATION.length))], [1, [ANNOTATION]], stderr);
      assert.match(summary, /^### smelltest: 1 warning\n.*a test was skipped/s);
    });
  }

  test("an allowed skip passes with a notice that quotes the reason, as text", () => {
    const reason = `${"closed ".repeat(3)}::error::x ##[error]y <b>@all</b>`;
    const { status, commands, summary } = runJob({
      repo: openPullRequest(SKIPPED.replace("\n", `  # smelltest-allow: ${reason}\n`)),
    });
    assert.deepEqual([status, commands.length], [0, 1]);
    assert.ok(commands[0].startsWith("::notice file=api/tests/test_fee.py,line=1,") && commands[0].includes(reason));
    assert.match(summary, /no warnings.*A comment allows it: "closed/s);
    assert.doesNotMatch(summary, /<b>|@all/);
  });

  test("the step passes when told not to fail, and on a push with no base", () => {
    const lenient = runJob({ inputs: { "fail-on-warning": "false" } });
    assert.deepEqual([lenient.status, lenient.commands.length], [0, 1]);
    const { status, summary } = runJob(PUSH);
    assert.deepEqual([status, /nothing to compare/.test(summary)], [0, true]);
  });

  test("a job that cannot be checked fails and says what to change, and no input is run", () => {
    const target = {
      GITHUB_EVENT_NAME: "pull_request_target",
      GITHUB_REF: "refs/heads/main",
      GITHUB_SHA: pull.sha("main"),
    };
    for (const [job, advice] of [
      [{ isLockedOut: true, inputs: { "fail-on-warning": "false" } }, "fetch-depth: 2"],
      [{ ref: "main", env: target }, "Use the pull_request event"],
      [{ inputs: { base: "$(>ran)`>ran`" } }, "Check that it exists"],
      [{ inputs: { base: "--upload-pack=>ran" } }, "base takes a branch"],
      [{ inputs: { "working-directory": "$(>ran)" } }, "names no folder"],
      [{ inputs: { "fail-on-warning": "maybe" } }, "true or false"],
    ]) {
      const { status, commands, workspace } = runJob(job);
      assert.deepEqual([status, commands.length, existsSync(join(workspace, "ran"))], [2, 1, false], advice);
      assert.ok(commands[0].startsWith("::error ") && commands[0].includes(advice), commands[0]);
    }
  });
});
