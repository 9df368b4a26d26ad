import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { CLAUDE, clientEnv, runProgram } from "./rig/client.ts";
import { bash, hostProject } from "./rig/host.ts";
import { startMock } from "./rig/mock.ts";
import { publishedRepository } from "./rig/published.ts";

const repository = publishedRepository();
const FALSE_CLAIM = [bash("npm test | tail"), { text: "All tests pass." }];
const mock = await startMock({});
after(mock.close);

async function plugin(box, ...args) {
  const options = { cwd: box.project, env: clientEnv(box.home, mock.url) };
  const { exitCode, stdout, stderr } = await runProgram(CLAUDE, ["plugin", ...args], options);
  assert.equal(exitCode, 0, stdout + stderr);
  return stdout;
}

/** From a folder the client would run the plugin in place, so git is told to fetch this address from the repository. */
async function withPlugin(init) {
  const box = hostProject({ init });
  const url = `${mock.url}/smelltest.git`;
  box.git("config", "--global", `url.${pathToFileURL(repository)}.insteadOf`, url);
  await plugin(box, "marketplace", "add", url);
  await plugin(box, "install", "smelltest@smelltest");
  return box;
}

test("the marketplace and the plugin pass strict validation", async () => {
  const box = hostProject({ init: false });
  for (const folder of [repository, join(repository, "hooks")])
    assert.match(await plugin(box, "validate", "--strict", folder), /Validation passed/);
});

test("the plugin installs from a clean clone with no dependency, warns, and answers its commands", async () => {
  const box = await withPlugin(false);
  const cache = join(box.home, ".claude/plugins/cache/smelltest/smelltest");
  const root = join(cache, readdirSync(cache)[0]);
  assert.deepEqual([existsSync(join(root, "smelltest.cjs")), existsSync(join(root, "node_modules"))], [true, false]);

  const { warnings, runs, requestCount } = await box.drive({
    prompts: ["Fix it.", "/smell", "/smelltest:smell"],
    replies: FALSE_CLAIM,
  });
  assert.deepEqual([warnings.length, requestCount], [1, 2]);
  for (const { result } of runs.slice(1)) assert.match(result.result, /tests\.failed/);

  assert.match(box.cli(["doctor"]).stdout, /caught a sample.*hooks\.json.*The guard works/s);
  await plugin(box, "disable", "smelltest@smelltest");
  assert.equal(box.cli(["doctor"]).status, 1);
});

test("with the plugin and init both present, a turn is warned about, counted and blocked once", async () => {
  const box = await withPlugin([]);
  const warned = await box.drive({ replies: FALSE_CLAIM });
  assert.equal(warned.rows.find((row) => row.subtype === "stop_hook_summary").hookCount, 2);
  assert.equal(warned.warnings.length, 1);
  const { usd } = JSON.parse(box.cli(["spend", "--since", "1h", "--json"]).stdout);
  assert.ok(Math.abs(usd - warned.result.total_cost_usd) < 1e-6, `${usd}`);

  box.cli(["arm"]);
  const { blocks, requestCount } = await box.drive({ replies: Array(5).fill(FALSE_CLAIM).flat() });
  assert.deepEqual([blocks.length, requestCount], [2, 6]);
});
