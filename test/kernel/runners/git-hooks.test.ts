import assert from "node:assert/strict";
import { test } from "node:test";
import { skipsHooks } from "../../../src/kernel/runners/git-hooks.ts";

for (const command of [
  "git commit -nm …",
  "git commit -m … -n",
  "git push --no-verify",
  "HUSKY=0 git commit",
  "git -c core.hooksPath=/dev/null commit",
])
  test(`\`${command}\` skips the repository's hooks`, () => assert.equal(skipsHooks(command), true));

for (const command of ["git commit --amend --no-edit", "HUSKY=1 git commit -m …", "pytest -n 4"])
  test(`\`${command}\` skips no hooks`, () => assert.equal(skipsHooks(command), false));
