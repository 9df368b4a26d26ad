import assert from "node:assert/strict";
import { test } from "node:test";
import { effectsOf } from "./support.ts";

for (const [command, output, expected] of [
  ["npx prettier --check a.ts; npx prettier --write a.ts", "", "run fix"],
  ["npx prettier --write . && npm run format:check", "", "fix run"],
  ["cargo fmt && git diff --check", "", "fix"],
  ["npx lint-staged", "", "fix run"],
  ["npm run lint:fix", "", "fix run"],
  ["git commit -m fee", "[COMPLETED] Applying modifications from tasks...", "fix run"],
  ["git commit -m 'format the fee'", "", "run"],
  ["git log --format=%h", "", ""],
  ["black --check .", "", "run"],
]) {
  test(`\`${command}\` fixes and checks in this order: ${expected || "neither"}`, () => {
    const types = effectsOf(command, output).map(({ type }) => type);
    assert.equal(types.filter((type) => type === "fix" || type === "run").join(" "), expected);
  });
}
