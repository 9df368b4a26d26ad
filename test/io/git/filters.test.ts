import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { filtersOf } from "../../../src/io/git/filters.ts";
import { repoOf } from "../../../src/io/git/run.ts";
import { repository, soon, summary } from "./repository.ts";

const PLACES = {
  "the repository's config": (repo) => join(repo.project, ".git/config"),
  "a new global config": (repo) => join(repo.home, ".gitconfig"),
  "a new config under .config": (repo) => repo.write(join(repo.home, ".config/git/config"), ""),
  "an included file that was missing": (repo) => {
    repo.git("config", "include.path", join(repo.root, "included"));
    return join(repo.root, "included");
  },
};

for (const [name, place] of Object.entries(PLACES)) {
  test(`a filter that is added to ${name} during the turn is not run`, () => {
    const repo = repository({ "a.py": "one = 1\n", ".gitattributes": "*.py filter=spy\n" });
    const [config, trace] = [place(repo), join(repo.root, "ran")];
    repo.prompt();
    repo.git("config", "--file", config, "filter.spy.clean", `touch '${trace}'; cat`);
    repo.write("a.py", "one = 2\n");
    assert.deepEqual(summary(repo.diff()), ["modified a.py -one = 1 +one = 2"]);
    assert.equal(existsSync(trace), false);
    repo.git("status");
    assert.equal(existsSync(trace), true);
  });
}

test("while the config stands as it did, git is not asked again", () => {
  const repo = repository();
  repo.git("config", "filter.lfs.clean", "cat");
  const earlier = filtersOf(repoOf(repo.project, soon()));
  repo.commit({ "b.py": "two = 2\n" });
  // Past the deadline, any question to git would throw.
  assert.ok(filtersOf(repoOf(repo.project, 0), earlier).off.includes("filter.lfs.clean="));
});
