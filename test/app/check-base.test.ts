import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { checkBase } from "../../src/app/check-base.ts";
import { DEFAULTS } from "../../src/kernel/config/config.ts";
import { UsageError } from "../../src/kernel/usage-error.ts";
import { repository } from "../io/git/repository.ts";
import { tempDir } from "../support/sandbox.ts";

const TEST = "def test_fee():\n    assert fee(1) == 2\n";
const check = (project, ref, config = {}) => checkBase({ project, ref, config: { ...DEFAULTS, ...config } });
const refuses = (work, words) =>
  assert.throws(work, (error) => error instanceof UsageError && words.test(error.message));

function pullRequest() {
  const repo = repository({ "tests/test_a.py": TEST, "src/a.ts": "export {};\n" });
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
  const { findings, notChecked } = check(pullRequest().project, "main", {
    ignorePaths: ["src"],
    disabledCodes: ["tests.*"],
  });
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
