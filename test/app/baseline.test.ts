import assert from "node:assert/strict";
import { chmodSync, existsSync, readdirSync, readFileSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { turnDiff } from "../../src/app/turn-diff.ts";
import { everyByte, repository, summary } from "../io/git/repository.ts";
import { tempDir } from "../support/sandbox.ts";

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

test("nor with one that has a byte changed, however far in", () => {
  const repo = repository();
  repo.write("a.py", `${"one = 1\n".repeat(2000)}two = 2\n`);
  repo.prompt();
  writeFileSync(baselineFile(repo), readFileSync(baselineFile(repo), "utf8").replace("two = 2", "two = 3"));
  assert.equal(repo.diff(), undefined);
});

test("a baseline holds no copy of a file of secrets", () => {
  const repo = repository();
  repo.write(".env", "PASSWORD=swordfish\n");
  repo.prompt();
  assert.doesNotMatch(readFileSync(baselineFile(repo), "utf8"), /swordfish/);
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
