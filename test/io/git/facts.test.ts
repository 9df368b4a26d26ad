import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { hasCommit, headCommit, uncommitted } from "../../../src/io/git/facts.ts";
import { tempDir } from "../../support/sandbox.ts";
import { repository, soon } from "./repository.ts";

test("a commit exists or does not, and a shallow clone or a plain folder cannot tell", () => {
  const repo = repository();
  const first = repo.git("rev-parse", "--short", "HEAD").trim();
  repo.commit({ "a.py": "one = 2\n" });
  const clone = join(repo.root, "clone");
  repo.git("clone", "--depth=1", pathToFileURL(repo.project).href, clone);
  assert.equal(hasCommit(repo.project, first, soon()), true);
  assert.equal(hasCommit(repo.project, "9f3c2e1", soon()), false);
  assert.equal(hasCommit(repo.project, "--help", soon()), false);
  assert.equal(hasCommit(clone, first, soon()), undefined);
  assert.equal(hasCommit(tempDir(), first, soon()), undefined);
});

test("changed, staged and untracked files are uncommitted; clean and ignored ones are not", () => {
  const repo = repository({ "a.py": "a\n", "b.py": "b\n", ".gitignore": "e.py\n" });
  for (const name of ["a.py", "c.py", "d.py", "e.py"]) repo.write(name, "x\n");
  repo.git("add", "c.py");
  assert.deepEqual(uncommitted(repo.project, ["a.py", "b.py", "c.py", "d.py", "e.py"], soon()), [
    "a.py",
    "c.py",
    "d.py",
  ]);
});

test("HEAD has a sha and a time, once there is a commit", () => {
  const repo = repository({});
  assert.equal(headCommit(repo.project, soon()), undefined);
  repo.commit({ "a.py": "a\n" });
  const [sha, seconds] = repo.git("log", "--format=%H %ct").trim().split(" ");
  assert.deepEqual(headCommit(repo.project, soon()), { sha, at: seconds * 1000 });
});
