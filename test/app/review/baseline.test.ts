import assert from "node:assert/strict";
import { chmodSync, existsSync, readdirSync, rmSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { turnDiff } from "../../../src/app/review/turn-diff.ts";
import { everyByte, repository, summary } from "../../io/git/repository.ts";
import { tempDir } from "../../support/sandbox.ts";

const posix = { skip: process.platform === "win32" };

function baselineFile({ state }) {
  const folder = join(state, "cache", "baselines");
  return join(folder, readdirSync(folder)[0]);
}

function withPath(path, work) {
  const usual = process.env.PATH;
  process.env.PATH = path;
  try {
    return work();
  } finally {
    process.env.PATH = usual;
  }
}

test("the repository is byte-identical afterwards, and a lock that the user's git holds is no obstacle", () => {
  const repo = repository({ "a.py": "a\n", "b.py": "b\n" });
  repo.write("new.py", "new\n");
  utimesSync(join(repo.project, "b.py"), 1, 1);
  repo.write(".git/index.lock", "");
  const before = everyByte(repo.project);
  repo.prompt();
  assert.deepEqual(summary(repo.diff()), []);
  assert.deepEqual(everyByte(repo.project), before);
});

test("no program that the user's git config names is run", posix, () => {
  const repo = repository({ "a.py": "a\n", "b.py": "b\n", ".gitattributes": "*.py filter=my.own diff=own\n" });
  const mark = join(repo.root, "ran");
  const program = repo.write(join(repo.root, "hooks/post-index-change"), `#!/bin/sh\ntouch ${mark}\ncat "$@"\n`);
  chmodSync(program, 0o755);
  const programs = ["filter.my.own.clean", "core.fsmonitor", "diff.external", "diff.own.textconv", "core.pager"];
  for (const key of programs) repo.git("config", key, program);
  const settings = {
    "filter.my.own.required": "true",
    "diff.noprefix": "true",
    "color.ui": "always",
    "status.showUntrackedFiles": "no",
  };
  for (const [key, value] of Object.entries(settings)) repo.git("config", key, value);
  repo.git("config", "core.hooksPath", join(repo.root, "hooks"));
  repo.prompt();
  repo.write("a.py", "c\n");
  repo.write("new.py", "n\n");
  utimesSync(join(repo.project, "b.py"), 1, 1);
  assert.deepEqual(summary(repo.diff()), ["added new.py +n", "modified a.py -a +c"]);
  assert.equal(existsSync(mark), false);
  repo.git("-c", "core.fsmonitor=", "status");
  assert.equal(existsSync(mark), true, "an ordinary git status does run the filter");
});

test("outside a repository, without a baseline and with a torn one there is no diff", () => {
  const repo = repository();
  assert.equal(repo.diff(), undefined);
  repo.prompt();
  truncateSync(baselineFile(repo), 30);
  assert.equal(repo.diff(), undefined);
  const plain = tempDir();
  repo.prompt(plain);
  assert.equal(repo.diff(plain), undefined);
});

test("a copy with a byte changed is not compared with, and the next prompt makes it again", () => {
  const repo = repository();
  const text = `${"one = 1\n".repeat(2000)}two = 2\n`;
  repo.write("a.py", text);
  repo.prompt();
  const folder = join(repo.state, "cache", "copies");
  writeFileSync(join(folder, readdirSync(folder)[0]), text.replace("two = 2", "two = 3"));
  repo.write("a.py", "one = 1\n");
  const diff = repo.diff();
  assert.deepEqual([summary(diff), diff.notChecked[0].code], [["modified a.py opaque"], "diff.not_copied"]);
  repo.write("a.py", text);
  repo.prompt();
  repo.write("a.py", `${text}three = 3\n`);
  assert.deepEqual(summary(repo.diff()), ["modified a.py +three = 3"]);
});

test("a file of which only a digest was kept counts as changed when its bytes do, and not when it is only touched", () => {
  const repo = repository();
  for (const path of ["prod.env", ".npmrc", "data.json", "id_rsa", "secrets.toml"]) repo.write(path, "one\n");
  repo.prompt();
  for (const path of ["prod.env", "data.json"]) repo.write(path, "two\n");
  for (const path of [".npmrc", "id_rsa"]) utimesSync(join(repo.project, path), 1, 1);
  rmSync(join(repo.project, "secrets.toml"));
  const diff = repo.diff();
  assert.deepEqual(summary(diff), [
    "deleted secrets.toml opaque",
    "modified data.json opaque",
    "modified prod.env opaque",
  ]);
  assert.deepEqual(diff.notChecked, []);
});

test("code, the checks' settings, CI jobs, snapshots and tracked fixtures are compared line by line", () => {
  const repo = repository({ "tests/fixtures/fee.json": "0\n" });
  const paths = [
    ".eslintrc.json",
    ".github/workflows/ci.yml",
    "Makefile",
    "a.snap",
    "jest.config.js",
    "package.json",
    "pyproject.toml",
    "src/a.go",
    "tests/fixtures/fee.json",
    "tests/test_a.py",
  ];
  for (const path of paths) repo.write(path, "1\n");
  repo.prompt();
  for (const path of paths) repo.write(path, "2\n");
  assert.deepEqual(
    summary(repo.diff()),
    paths.map((path) => `modified ${path} -1 +2`),
  );
});

test("git missing at the prompt is a gap, and the last turn's baseline is not used", () => {
  const repo = repository();
  repo.prompt();
  repo.write("a.py", "one = 2\n");
  withPath(tempDir(), repo.prompt);
  const { failed, changes, notChecked } = repo.diff();
  assert.deepEqual([failed, changes], [true, []]);
  assert.match(notChecked[0].reason, /git is not on the PATH/);
});

test("a git that hangs is given up on at the deadline", posix, () => {
  const repo = repository();
  repo.prompt();
  chmodSync(repo.write(join(repo.root, "bin/git"), "#!/bin/sh\nexec sleep 60\n"), 0o755);
  const key = { project: repo.project, sessionId: "../session", deadline: Date.now() + 200 };
  const { notChecked } = withPath(`${join(repo.root, "bin")}:${process.env.PATH}`, () => turnDiff(key));
  assert.match(notChecked[0].reason, /did not answer in time/);
});

test("a state folder that cannot be written costs only the diff", () => {
  const repo = repository();
  repo.write(repo.state, "a file where the folder should be");
  repo.prompt();
  assert.equal(repo.diff(), undefined);
});
