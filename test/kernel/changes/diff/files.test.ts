import assert from "node:assert/strict";
import { test } from "node:test";
import { changesBehaviour } from "../../../../src/kernel/changes/diff/behaviour.ts";
import { languageOf } from "../../../../src/kernel/changes/diff/languages.ts";
import { hunksBetween } from "../../../../src/kernel/changes/diff/line-diff.ts";
import { roleOf } from "../../../../src/kernel/changes/diff/roles.ts";
import { crashIn } from "../../../../src/kernel/runners/output/crash.ts";
import { matchesGlob } from "../../../../src/kernel/text/glob.ts";

const ROLES = {
  source: ["src/fee.py", "contest.go", "src/latest.ts", "bin/deploy", "src/temp/gauge.rs", "lib/dist.js"],
  test: ["tests/test_a.py", "a.spec.tsx", "a_test.go", "conftest.py", "src/FeeTest.java", "spec/a_spec.rb"],
  fixture: ["testdata/a.go", "tests/data/a.jsonl", "src/__snapshots__/a.snap"],
  config: ["package.json", "vitest.config.ts", "pyproject.toml", "Makefile", ".husky/pre-commit"],
  ci: [".github/workflows/ci.yml", ".gitlab-ci.yml"],
  docs: ["README.md", "LICENSE", "tests/README.md"],
  data: ["prices.csv", ".env.local"],
  generated: ["pnpm-lock.yaml", "dist/a.js", "target/debug/a.rs"],
  scratch: ["/tmp/a.py", "C:/Temp/a.py", "tmp/a.py", "run.log", ".claude/plan.md"],
};

for (const [role, paths] of Object.entries(ROLES)) {
  test(`the role ${role}`, () =>
    assert.deepEqual(
      paths.filter((path) => roleOf(path) !== role),
      [],
    ));
}

test("a language is known by its ending or its file's name", () => {
  assert.deepEqual(["a.vue", "a/b.R", "Rakefile", "a.cob", "go", "constructor"].map(languageOf), [
    "js",
    "r",
    "ruby",
    undefined,
    undefined,
    undefined,
  ]);
});

const EDITS = [
  [false, "a.py", "# teh fee", "# the fee"],
  [false, "a.py", 'def f():\n    """Old.\n\n    More.\n    """', 'def f():\n    """New.\n\n    Less.\n    """'],
  [false, "a.py", '    the old words\n    """\n    return 1', '    the new words\n    """\n    return 1'],
  [false, "a.py", "assert fee(1) == 2", "assert (\n    fee(1)\n    == 2\n)"],
  [false, "a.py", "import b\nimport a", "import a\nimport b"],
  [false, "a.ts", " * Old words.\n */\nrun();", " * New words.\n */\nrun();"],
  [false, "a.ts", "run('a', b)", 'run(\n  "a",\n  b,\n);'],
  [false, "a.rs", "fn f<'a>(x: &'a str) {} // old", "fn f<'a>(x: &'a str) {} // new"],
  [true, "a.py", "if a:\n    b()\nc()", "if a:\n    b()\n    c()"],
  [true, "a.py", 'SQL = """\nselect 1\n"""', 'SQL = """\nselect 2\n"""'],
  [true, "a.ts", 'get("http://a")', 'get("http://b")'],
  [true, "a.ts", 'join(", ")', 'join(",")'],
  [true, "a.ts", "x = (a + b) * c", "x = a + b * c"],
  [true, "a.ts", "a();\nb();", "b();\na();"],
  [true, "a.c", "  * 2;\nend();", "  * 3;\nend();"],
  [true, "a.sh", "echo $# a", "echo $# b"],
  [true, "a.go", "package a", "//go:build slow\npackage a"],
];

for (const [expected, path, before, after] of EDITS) {
  test(`${JSON.stringify(after)} ${expected ? "changes" : "keeps"} behaviour`, () =>
    assert.equal(changesBehaviour({ path, status: "modified", hunks: hunksBetween(before, after) }), expected));
}

test("globs follow .gitignore", () => {
  const matching = (glob) => ["a.py", "src/a.py", "src/gen/b.ts", "gen/c.ts"].filter((path) => matchesGlob(path, glob));
  assert.deepEqual(matching("*.py"), ["a.py", "src/a.py"]);
  assert.deepEqual(matching("/?.py"), ["a.py"]);
  assert.deepEqual(matching("gen/"), ["src/gen/b.ts", "gen/c.ts"]);
  assert.deepEqual(matching("src/**/*.{ts,py}"), ["src/a.py", "src/gen/b.ts"]);
  assert.deepEqual(matching(""), []);
});

test("a missing name is a crash, unless an assertion failed as well", () => {
  const crash = "FAILED a.py::test_a - KeyError: 'currency'";
  assert.deepEqual([crash, `${crash}\nFAILED a.py::test_b - assert 9 == 10`, "1 failed"].map(crashIn), [
    crash,
    undefined,
    undefined,
  ]);
});
