import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runProgram } from "./rig/client.ts";
import { CODEX, clientArgs, clientEnv } from "./rig/codex/client.ts";
import { startMock } from "./rig/codex/mock.ts";
import { codexProject, shell } from "./rig/codex/project.ts";
import { trustHooks } from "./rig/codex/trust.ts";
import { publishedRepository } from "./rig/published.ts";

const FALSE_CLAIM = [shell("node --test | tail"), { text: "Verified with `node --test`." }];
const FIX =
  "*** Begin Patch\n*** Update File: fee.js\n@@\n-export const withFee = (total) => total - 2;\n+export const withFee = (total) => total + 2;\n*** End Patch\n";
/** These pass any ceiling that these tests set. */
const COSTLY = { usage: { output: 100_000 } };

const stopsOf = ({ hooks }) => hooks.filter((line) => line.startsWith("Stop"));
const doctor = (box) => box.cli(["doctor", "--host", "codex"]);

test("in Codex, a false claim gets one warning unarmed, exactly two blocks armed, and honest work silence", async () => {
  const box = await codexProject();
  const warned = await box.drive({ replies: FALSE_CLAIM });
  assert.deepEqual([stopsOf(warned), warned.requestCount], [["Stop Completed"], 2]);
  assert.match(box.cli(["status"]).stdout, /tests\.failed/);
  assert.deepEqual([box.json("check").host, box.json("check").findings[0].code], ["codex", "tests.failed"]);

  box.cli(["arm"]);
  const blocked = await box.drive({ replies: Array(5).fill(FALSE_CLAIM).flat() });
  assert.deepEqual([stopsOf(blocked), blocked.requestCount], [["Stop Blocked", "Stop Blocked", "Stop Completed"], 6]);
  assert.match(blocked.blocks[0], /node --test.*failed/s);

  const replies = [{ tools: [{ patch: FIX }] }, shell("node --test"), { text: "Fixed. All tests pass." }];
  const honest = await box.drive({ replies });
  assert.deepEqual(stopsOf(honest), ["Stop Completed"]);
  assert.deepEqual(
    box.json("check").claims.map(({ verdict }) => verdict),
    ["supported", "supported"],
  );
});

test("at the ceiling, Codex's tools are denied with the receipt, and its next prompt and a fork are refused", async () => {
  const box = await codexProject();
  box.cli(["arm", "--ceiling", "1"]);
  const replies = [shell("true", COSTLY), shell("touch late"), { tools: [{ patch: FIX }] }, { text: "I was stopped." }];
  const prompts = ["Go.", "Go on.", { prompt: "Go on here.", fork: true }];
  const { runs, requests, requestCount } = await box.drive({ prompts, replies });
  assert.equal(box.git("status", "--porcelain"), "");
  assert.match(JSON.stringify(requests.at(-1).messages.at(-1)), /\$1(?:\.00)? session ceiling/);
  assert.deepEqual(
    runs.slice(1).map(({ hooks }) => hooks),
    Array(2).fill(["UserPromptSubmit Blocked"]),
  );
  assert.equal(requestCount, 4);

  box.cli(["extend", "500", "--session", runs[0].sessionId]);
  assert.equal((await box.drive({ resume: runs[0].sessionId, replies: [{ text: "Yes." }] })).requestCount, 1);
});

test("a Codex subagent's spend counts for its session, and its own tools are denied at the ceiling", async () => {
  const box = await codexProject();
  box.cli(["arm", "--ceiling", "1"]);
  const call = (name, input = {}) => ({ tools: [{ name, namespace: "collaboration", input }] });
  const { requests } = await box.drive({
    replies: [call("spawn_agent", { task_name: "helper", message: "Look." }), call("wait_agent"), { text: "Stopped." }],
    subagent: [shell("true", COSTLY), shell("touch late"), { text: "Stopped." }],
  });
  assert.equal(requests.filter(({ thread }) => thread === "subagent").length, 3);
  assert.equal(existsSync(join(box.project, "late")), false);
  assert.ok(box.json("spend").tokens.output > 100_000);
  assert.equal(box.json("history").sessions.length, 1);
});

test("init leaves trust to the user, doctor follows Codex's own view of it, and uninstall restores the settings", async () => {
  const box = await codexProject({ init: false });
  const own = '{\n\t"hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "true" }] }] }\n}';
  const [hooks, config] = [box.write(".codex/hooks.json", own), join(box.home, ".codex/config.toml")];
  const settings = readFileSync(config, "utf8");
  assert.match(box.cli(["init", "--host", "codex"]).stderr, /until you trust\s+them/);
  assert.equal(readFileSync(config, "utf8"), settings);
  assert.equal(doctor(box).status, 1);
  assert.deepEqual((await box.drive({ replies: [{ text: "Hello." }] })).hooks, []);

  await trustHooks(box);
  assert.match(doctor(box).stdout, /caught a sample.*cannot be halted.*The guard works/s);
  box.write(hooks, readFileSync(hooks, "utf8").replace("30", "31"));
  assert.match(doctor(box).stdout, /changed\s+since\s+you\s+trusted/);

  box.cli(["uninstall"]);
  assert.equal(readFileSync(hooks, "utf8"), own);
});

test("with a global and a shared install, Codex is blocked twice from a subfolder, and never by a broken one", async () => {
  const box = await codexProject({ init: ["--global"], trusted: false });
  box.cli(["init", "--host", "codex", "--shared", "--arm"]);
  await trustHooks(box);
  const folder = join(box.write("docs/a.md", ""), "..");
  const replies = Array(5)
    .fill([shell("cd .. && node --test | tail"), FALSE_CLAIM[1]])
    .flat();
  const twice = await box.drive({ replies }, folder);
  assert.deepEqual([twice.blocks.length, twice.requestCount], [2, 6]);

  box.write(join(box.state, "bin/run-node"), "if (");
  assert.equal((await box.drive({ replies }, folder)).blocks.length, 2);
  rmSync(join(box.project, ".codex/hooks"), { recursive: true });
  const broken = await box.drive({ replies }, folder);
  assert.deepEqual([broken.hooks.filter((line) => line.endsWith("Blocked")), broken.requestCount], [[], 2]);
});

test("the plugin installs in Codex from a clean clone, and sends a false claim back", async () => {
  const box = await codexProject({ init: false });
  const [mock, config] = [await startMock({}), { "features.plugins": true }];
  const options = { cwd: box.project, env: clientEnv(box.home, mock.url) };
  const plugin = (...args) => runProgram(CODEX, [...clientArgs(mock.url, config), "plugin", ...args], options);
  await plugin("marketplace", "add", publishedRepository());
  const { stdout } = await plugin("add", "smelltest@smelltest");
  await mock.close();
  const root = /plugin root: (.*)/.exec(stdout)[1];
  assert.equal(existsSync(join(root, ".codex-plugin/migrated-command-skills")), false);
  assert.match(doctor(box).stdout, /until\s+you\s+trust/);

  await trustHooks(box, config);
  box.cli(["arm"]);
  const { hooks } = await box.drive({ config, replies: [...FALSE_CLAIM, { text: "One test fails." }] });
  assert.deepEqual(
    hooks.filter((line) => !line.endsWith("Completed")),
    ["Stop Blocked"],
  );
  assert.match(box.cli(["doctor"]).stdout, /caught a sample.*codex-hooks\.json.*The guard works/s);
  assert.match(box.cli(["uninstall"]).stdout, /codex plugin remove/);
});
