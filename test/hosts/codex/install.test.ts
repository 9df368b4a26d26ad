import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { sandbox } from "../../support/sandbox.ts";

function project(name?) {
  const box = sandbox(name);
  box.git("init");
  const init = (...flags) => box.cli(["init", "--host", "codex", ...flags]);
  return { ...box, init, hooks: join(box.project, ".codex/hooks.json") };
}

test("a personal Codex hook is kept out of a hooks file that git tracks", () => {
  const box = project();
  box.write(box.hooks, "{}");
  box.git("add", ".");
  const { status, stderr } = box.init();
  assert.deepEqual([status, readFileSync(box.hooks, "utf8")], [2, "{}"]);
  assert.match(stderr, /tracked by git.*--global/s);
  assert.equal(box.init("--shared").status, 0);
});

test("init names what would keep Codex from running the hooks, and quotes none of its config", () => {
  const box = project();
  const config = join(box.home, ".codex/config.toml");
  box.write(box.hooks, '\ufeff{"hooks": {}}');
  box.write(config, "features = { hooks = false }\n");
  assert.match(box.init().stderr.replace(/\s+/g, " "), /byte order mark.*switched off.*that folder.*trust them/);
  box.write(config, 'model = "a"\napi_key = hunter2\n');
  const { stderr } = box.init();
  assert.deepEqual([/line\s+2/.test(stderr), stderr.includes("hunter2")], [true, false]);
});

test("a Codex hook whose program is gone says so and exits 0, and uninstall leaves nothing", () => {
  const box = project();
  const state = join(box.root, "it's here");
  box.cli(["init", "--host", "codex"], { env: { SMELLTEST_HOME: state } });
  const { command } = JSON.parse(readFileSync(box.hooks, "utf8")).hooks.Stop[0].hooks[0];
  rmSync(join(state, "bin"), { recursive: true });
  const run = spawnSync("sh", ["-c", command], {
    env: { ...box.env, TMPDIR: box.root },
    input: "{}",
    encoding: "utf8",
  });
  assert.equal(run.status, 0);
  assert.match(JSON.parse(run.stdout).systemMessage, /program is gone/);
  box.cli(["uninstall"], { env: { SMELLTEST_HOME: state } });
  assert.equal(existsSync(join(box.project, ".codex")), false);
});
