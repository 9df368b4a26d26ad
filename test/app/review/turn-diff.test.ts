import assert from "node:assert/strict";
import { renameSync, rmSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { workingDiff } from "../../../src/app/review/turn-diff.ts";
import { repository, soon, summary } from "../../io/git/repository.ts";

const posix = { skip: process.platform === "win32" };

test("the diff holds commits, new folders and edits of the turn, and nothing that was dirty or is ignored", () => {
  const repo = repository({ "a.py": "one = 1\n", "b.py": "two = 2\n", "c.py": "x\n", ".gitignore": "out/\n" });
  repo.write("b.py", "two = 2\nmine = 1\n");
  repo.write("draft.py", "draft = 1\n");
  repo.prompt();
  repo.commit({ "a.py": "one = 11\n" });
  repo.write("b.py", "two = 2\nmine = 1\ntheirs = 1\n");
  repo.write("new/deep/d.py", "four = 4\n");
  repo.write("out/e.py", "five = 5\n");
  rmSync(join(repo.project, "c.py"));
  const diff = repo.diff();
  assert.deepEqual(summary(diff), [
    "added new/deep/d.py +four = 4",
    "deleted c.py -x",
    "modified a.py -one = 1 +one = 11",
    "modified b.py +theirs = 1",
  ]);
  assert.equal(diff.modifiedAt["b.py"], statSync(join(repo.project, "b.py")).mtimeMs);
});

test("a moved file is a rename", () => {
  const repo = repository({ "a.py": "a\nb\nc\nd\n" });
  repo.prompt();
  renameSync(join(repo.project, "a.py"), join(repo.project, "b.py"));
  repo.write("b.py", "a\nb\nc\nd\ne\n");
  assert.deepEqual(summary(repo.diff()), ["renamed a.py b.py +e"]);
});

function withUpstream() {
  const repo = repository({ "a.py": "1\n2\n3\n4\n5\n6\n" });
  repo.git("checkout", "-b", "upstream");
  repo.commit({ "a.py": "theirs\n2\n3\n4\n5\n6\n", "b.py": "theirs\n" });
  repo.git("checkout", "main");
  repo.prompt();
  return repo;
}

test("what a branch switch brought in is left out, even of a file that is then edited", () => {
  const repo = withUpstream();
  repo.git("checkout", "upstream");
  repo.write("b.py", "theirs\nmine\n");
  assert.deepEqual(summary(repo.diff()), ["modified b.py +mine"]);
});

for (const how of ["--rebase", "--no-rebase"]) {
  test(`a commit of the turn stays, and what pull ${how} brought into the same file goes`, () => {
    const repo = withUpstream();
    repo.commit({ "a.py": "1\n2\n3\n4\n5\nmine\n" });
    repo.git("pull", how, ".", "upstream");
    assert.deepEqual(summary(repo.diff()), ["modified a.py -6 +mine"]);
  });
}

test("the user's work is not undone by being stashed", () => {
  const repo = repository();
  repo.write("a.py", "one = 1\nmine = 1\n");
  repo.prompt();
  repo.git("stash");
  assert.deepEqual(summary(repo.diff()), []);
});

test("a repository with no commit yet, before and after its first", () => {
  const repo = repository({});
  repo.write("old.py", "old\n");
  repo.prompt();
  repo.write("a.py", "a\n");
  assert.deepEqual(summary(repo.diff()), ["added a.py +a"]);
  repo.commit();
  assert.deepEqual(summary(repo.diff()), ["added a.py +a"]);
});

test("a project below the root sees its own files, by their paths from it", () => {
  const repo = repository({ "api [v2]/a.py": "a\n", "web/b.py": "b\n" });
  const project = join(repo.project, "api [v2]");
  repo.prompt(project);
  repo.commit({ "api [v2]/a.py": "aa\n", "web/b.py": "bb\n" });
  assert.deepEqual(summary(repo.diff(project)), ["modified a.py -a +aa"]);
});

test("a linked worktree has a diff of its own", () => {
  const repo = repository();
  const tree = join(repo.root, "tree");
  repo.git("worktree", "add", tree);
  repo.prompt(tree);
  repo.write("a.py", "elsewhere\n");
  repo.write(join(tree, "b.py"), "b\n");
  repo.git("-C", tree, "add", ".");
  repo.git("-C", tree, "commit", "-m", "Work");
  assert.deepEqual(summary(repo.diff(tree)), ["added b.py +b"]);
});

test("an edit inside a submodule is seen", () => {
  const library = repository({ "lib.py": "a\n" });
  const repo = repository();
  repo.git("-c", "protocol.file.allow=always", "submodule", "add", library.project, "libs/one");
  repo.commit();
  repo.prompt();
  repo.write("libs/one/lib.py", "b\n");
  assert.deepEqual(summary(repo.diff()), ["modified libs/one/lib.py -a +b"]);
});

test("binary files are opaque, and line endings are no change", () => {
  const repo = repository({ "logo.png": "\0a", "a.py": "a\nb\n", "b.py": "a\nb\n" });
  repo.prompt();
  repo.write("logo.png", "\0b");
  repo.write("a.py", "a\r\nb\r\n");
  repo.write("b.py", "a\r\nc\r\n");
  assert.deepEqual(summary(repo.diff()), ["modified b.py -b +c", "modified logo.png opaque"]);
});

test("odd file names come through as they are, and a link is not followed", posix, () => {
  const names = ["--help.py", 'a "b" ü.py', "tab\there.py", ":(top)*.py", "__proto__"];
  const repo = repository(Object.fromEntries([...names, "line\nbreak.py"].map((name) => [name, "a\n"])));
  repo.prompt();
  for (const name of [...names, "line\nbreak.py"]) repo.write(name, "b\n");
  const outside = repo.write(join(repo.root, "outside.py"), "private\n");
  symlinkSync(outside, join(repo.project, "link.py"));
  const expected = names.map((name) => `modified ${name} -a +b`);
  assert.deepEqual(
    summary(repo.diff()),
    [...expected, "modified line\nbreak.py opaque", `added link.py +${outside}`].sort(),
  );
});

test("a file past the size limit is a gap, and the rest is still read", () => {
  const repo = repository();
  repo.prompt();
  repo.write("big.py", "x = 1\n".repeat(200_000));
  repo.write("a.py", "one = 2\n");
  const diff = repo.diff();
  assert.deepEqual(summary(diff), ["added big.py opaque", "modified a.py -one = 1 +one = 2"]);
  assert.equal(diff.notChecked[0].code, "diff.too_large");
});

test("the working diff runs from HEAD, dirty files included", () => {
  const repo = repository();
  repo.write("a.py", "one = 2\n");
  assert.deepEqual(summary(workingDiff({ project: repo.project, deadline: soon() })), [
    "modified a.py -one = 1 +one = 2",
  ]);
});
