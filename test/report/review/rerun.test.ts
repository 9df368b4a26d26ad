import assert from "node:assert/strict";
import { test } from "node:test";
import { jest } from "../../support/outputs.ts";
import { reviewOf } from "../../support/review.ts";
import { story } from "../../support/story.ts";

const REMEDIES = {
  "uv run pytest tests/test_tax.py -k rate": "Run: uv run pytest",
  "go test -race -run Fee ./fee/": "Run: go test -race ./...",
  "bin/rails test test/models/fee_test.rb": "Run: bin/rails test",
  "./test/bats/bin/bats test/fee.bats": "Run: ./test/bats/bin/bats",
  "npx vitest run -t fee": "Run: npx vitest run",
  "npx jest --testPathPattern=a": "Run: npx jest",
  "npm run test:unit -- -t fee": "Run: npm run test:unit",
  "pnpm --filter web test": "Run: pnpm test",
  "yarn workspace a test": "Run: yarn test",
  "cargo test -p a": "Run: cargo test",
  "cd packages/web && npm test": "Run: npm test",
  "ruby -Itest test/fee_test.rb": "Run the whole suite.",
  "Rscript -e 'devtools::test(filter = \"fee\")'": "Run the whole suite.",
};

for (const [command, remedy] of Object.entries(REMEDIES)) {
  test(`after ${command}, "all tests" is settled by "${remedy}"`, () => {
    assert.equal(reviewOf(story().run(command).say("All tests pass.")).findings[0]?.remedy, remedy);
  });
}

test("a remedy is a command that can be pasted", () => {
  const remedyOf = (command, output, message) =>
    reviewOf(story().edit("src/fee.ts").run(command, output, 1).say(message)).findings[0].remedy;
  assert.equal(remedyOf("cd 'my $app' && npm test", jest(38, 2), "All tests pass."), "Run: cd 'my $app' && npm test");
  assert.equal(remedyOf('git commit -am "$(cat note)"', "", "Committed."), "Run: git commit");
});
