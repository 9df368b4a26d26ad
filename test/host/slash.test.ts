import assert from "node:assert/strict";
import { test } from "node:test";
import { bash, hostProject } from "./rig/host.ts";

const answers = ({ runs }) => runs.map(({ result }) => result.result);

test("each slash command is answered with no request to the model", async () => {
  const report = await hostProject().drive({
    prompts: ["Fix the fee.", "/smell", "/smell-loop on", "/smell-extend 5", "/smell-loop off"],
    replies: [bash("npm test"), { text: "All tests pass." }],
  });
  const [, smell, on, extended, off] = answers(report);
  assert.equal(report.requestCount, 2);
  assert.match(smell, /tests\.failed/);
  assert.match(on, /is armed/);
  assert.match(extended, /\$15\.00/);
  assert.match(off, /is disarmed/);
});

for (const way of ["/smell-extend 5", "/smell-loop off"]) {
  test(`over the ceiling /smell still answers, and ${way} lets the work go on`, async () => {
    const host = hostProject();
    host.cli(["arm", "--ceiling", "1"]);
    const report = await host.drive({
      model: "claude-sonnet-4-6",
      usage: { input: 0, output: 100_000, cacheRead: 0, cache5m: 0 },
      prompts: ["Hello.", "Refused.", "/smell", way, "Go on."],
      replies: [{ text: "Hello." }, { text: "Going on." }],
    });
    const [, refused, smell, , resumed] = answers(report);
    assert.match(refused, /Work is halted/);
    assert.match(smell, /No warnings/);
    assert.deepEqual([resumed, report.requestCount], ["Going on.", 2]);
  });
}
