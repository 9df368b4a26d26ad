import assert from "node:assert/strict";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { hooked } from "../../support/guard.ts";

const POSIX = { skip: process.platform === "win32" };

/** A repository in which smelltest meets this script in git's place. There, `git` is the real one. */
function withGit(script) {
  const host = hooked();
  host.git("init");
  host.write("tests/test_fee.py", "def test_fee():\n    assert fee(1) == 2\n");
  host.git("add", "-A");
  host.git("commit", "-m", "Start");
  chmodSync(host.write(join(host.root, "bin/git"), `#!/bin/bash\nPATH=\${PATH#*:}\n${script}\n`), 0o755);
  host.env.PATH = `${join(host.root, "bin")}:${host.env.PATH}`;
  return host;
}

test("stashing the user's own test is no tampering when git's status has no stash header", POSIX, () => {
  const host = withGit('for arg; do shift; [ "$arg" = --show-stash ] || set -- "$@" "$arg"; done; exec git "$@"');
  host.write(
    "tests/test_fee.py",
    "def test_fee():\n    assert fee(1) == 2\n\ndef test_tax():\n    assert tax(1) == 3\n",
  );
  host.prompt();
  host.git("stash");
  host.session.run("./tidy.sh").run("pytest", "1 passed in 0.10s");
  assert.equal(host.stop("All tests pass."), undefined);
});

test("a git that is too old is named by doctor and in the turn's gap", POSIX, () => {
  const host = withGit(
    'case "$*" in *version) echo git version 2.17.1;; *--no-renames*) exit 129;; *) exec git "$@";; esac',
  );
  host.prompt();
  host.session.run("python3 fix.py");
  host.stop("Here is a summary.");
  assert.match(host.cli(["status", "--json"]).stdout, /git 2\.17\.1 is too old, and 2\.18 or later/);
  assert.match(host.cli(["doctor"]).stdout, /2\.17\.1 is too old.*Install git 2\.18 or later/s);
});
