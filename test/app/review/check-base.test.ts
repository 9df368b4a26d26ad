import assert from "node:assert/strict";
import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { checkBase } from "../../../src/app/review/check-base.ts";
import { UsageError } from "../../../src/kernel/model/usage-error.ts";
import { repository } from "../../io/git/repository.ts";
import { tempDir } from "../../support/sandbox.ts";

const TEST = "def test_fee():\n    assert fee(1) == 2\n";
const CONFIG = ".smelltest/config.json";
const LAX = JSON.stringify({ ignorePaths: ["src"], disabledCodes: ["tests.*"] });
const check = (folder, ref) => checkBase({ folder, ref });
const refuses = (work, words) =>
  assert.throws(work, (error) => error instanceof UsageError && words.test(error.message));

function pullRequest(files = {}) {
  const repo = repository({ "tests/test_a.py": TEST, "src/a.ts": "export {};\n", ...files });
  repo.git("branch", "topic");
  repo.commit({ "tests/test_later.py": TEST.replaceAll("fee", "tax") });
  repo.git("checkout", "topic");
  repo.commit({ "tests/test_a.py": `@pytest.mark.skip\n${TEST}` });
  repo.write("src/a.ts", "// @ts-nocheck\nexport {};\n");
  return repo;
}

test("the branch's commits and the working tree count, and what the base gained since does not", () => {
  const { findings } = check(pullRequest().project, "main");
  assert.deepEqual(
    findings.map(({ code, path, line }) => [code, path, line]),
    [
      ["tests.tampered", "tests/test_a.py", 1],
      ["checks.weakened", "src/a.ts", 1],
    ],
  );
});

test("ignorePaths and disabledCodes apply, and a disabled code is listed", () => {
  const { findings, notChecked } = check(pullRequest({ [CONFIG]: LAX }).project, "main");
  assert.deepEqual(findings, []);
  assert.equal(notChecked.length, 1);
});

test("a bad ref, an option, unrelated history, a shallow clone and a plain folder are each refused with advice", () => {
  const repo = pullRequest();
  for (const ref of ["nope", "--all", "", "^main", "main..topic"])
    refuses(() => check(repo.project, ref), /names no commit/);
  const clone = join(repo.root, "clone");
  repo.git("clone", "--depth=1", "--no-single-branch", pathToFileURL(repo.project).href, clone);
  refuses(() => check(clone, "origin/main"), /fetch-depth: 0/);
  repo.git("checkout", "--orphan", "fresh");
  repo.commit();
  refuses(() => check(repo.project, "main"), /no commit in common/);
  refuses(() => check(tempDir(), "main"), /needs a git repository/);
});

test("a test's line that is too long to read whole is a gap, and so is a file of too many lines", () => {
  const repo = repository({ "tests/test_a.py": TEST });
  const gaps = () => check(repo.project, "HEAD").notChecked.map(({ code }) => code);
  repo.write("a.py", `x = "${"a".repeat(400)}"\n`);
  assert.deepEqual(gaps(), []);
  repo.write("tests/test_a.py", `${TEST}    assert "${"a".repeat(400)}" or True\n`);
  repo.write("b.py", "\n".repeat(50_001));
  assert.deepEqual(gaps().sort(), ["diff.too_large", "limit.line"]);
});

function gate(repo, { folder = "", env = {} } = {}) {
  const { status, stdout } = repo.cli(["check", "--base", "main", "--json"], { cwd: join(repo.project, folder), env });
  const notes = JSON.parse(stdout).findings.filter(
    ({ code, severity }) => code === "guard.changed" && severity === "note",
  );
  return [status, ...notes.map(({ message }) => message.split(". ")[0])];
}

test("a config that the branch adds or changes does not apply, and is a note", () => {
  for (const [files, verb] of [
    [{}, "added"],
    [{ [CONFIG]: "{}" }, "changed"],
  ]) {
    const repo = pullRequest(files);
    repo.commit({ [CONFIG]: LAX });
    assert.deepEqual(gate(repo), [1, `${CONFIG} was ${verb}`]);
    assert.equal(gate(repo, { env: { SMELLTEST_HOME: join(repo.project, ".smelltest") } })[0], 1);
    for (const flags of [[], ["--markdown"]])
      assert.match(repo.cli(["check", "--base", "main", ...flags]).stdout, /went by the base.{1,6}s config/);
  }
});

test("a config that the branch moves away still applies, in any encoding", () => {
  const repo = pullRequest({ [CONFIG]: Buffer.from(`\ufeff${LAX}`, "utf16le") });
  assert.deepEqual(gate(repo), [0]);
  repo.git("mv", ".smelltest", "src/.smelltest");
  assert.deepEqual(gate(repo), [0, `${CONFIG} was removed`, `src/${CONFIG} was added`]);
});

test("a branch cannot bring back a config that the base has since tightened", () => {
  const repo = pullRequest({ [CONFIG]: LAX });
  repo.commit();
  repo.git("checkout", "main");
  repo.commit({ [CONFIG]: "{}" });
  repo.git("checkout", "topic");
  assert.deepEqual(gate(repo), [1]);
});

test("a branch cannot narrow the check by making the folder where it runs a project", () => {
  for (const mark of [CONFIG, ".claude/commands/smell-loop.md"]) {
    const repo = pullRequest();
    repo.commit({ [`docs/${mark}`]: "{}" });
    assert.equal(gate(repo, { folder: "docs" })[0], 1);
  }
});

test("a package of the base stays a project when the branch takes its mark away, and so is one that init made", () => {
  const repo = pullRequest({ [`docs/${CONFIG}`]: "{}", "docs/a.md": "", "api/a.md": "" });
  rmSync(join(repo.project, "docs", ".smelltest"), { recursive: true });
  assert.deepEqual(gate(repo, { folder: "docs" }), [0, `docs/${CONFIG} was removed`]);
  repo.cli(["init", "--project", "api"]);
  assert.deepEqual(gate(repo, { folder: "api" }), [0]);
});

test("a config that is a link is followed in the base", { skip: process.platform === "win32" }, () => {
  const repo = repository({ "tests/test_a.py": TEST, "tools/config.json": LAX });
  symlinkSync("tools", join(repo.project, ".smelltest"));
  repo.commit();
  repo.write("tools/config.json", "{}");
  repo.write("tests/test_a.py", `@pytest.mark.skip\n${TEST}`);
  assert.deepEqual(gate(repo), [0, `${CONFIG} was changed`]);
});
