// The plugin that `init` writes, with the built program behind it and a stand-in for the client.
import assert from "node:assert/strict";
import { appendFileSync, copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { sandbox } from "../../support/sandbox.ts";
import { FAILING, prompt, response, session, shell, text } from "./support.ts";

const HOST = ["--host", "opencode"];
const PLUGIN = ".opencode/plugins/smelltest.local.js";
const sessionID = "ses_main";

function wiredProject(...arm) {
  const box = sandbox();
  box.git("init");
  assert.equal(box.cli(["init", ...HOST]).status, 0);
  if (arm.length > 0) assert.equal(box.cli(arm).status, 0);
  return box;
}

/** `restart` loads the plugin afresh, so that only smelltest's own record is left to count by. */
async function startClient(box) {
  Object.assign(process.env, { HOME: box.home, TMPDIR: box.home });
  const [messages, toasts, sent, start] = [[], [], [], Date.now() - 60_000];
  const stored = () => session(messages, { cwd: box.project, start });
  const answer = (read) => async () => ({ data: read() });
  const createClient = () => ({
    session: {
      get: answer(() => stored().info),
      messages: answer(() => stored().messages),
      children: answer(() => []),
      promptAsync: async ({ body }) => sent.push(body),
    },
    tui: { showToast: async ({ body }) => toasts.push(body.message) },
  });
  const module = join(box.root, "plugin.mjs");
  copyFileSync(join(box.project, PLUGIN), module);
  const { smelltest } = await import(pathToFileURL(module).href);
  const load = () => smelltest({ client: createClient(), directory: box.project });
  let hooks = await load();
  const idle = () => hooks.event({ event: { type: "session.idle", properties: { sessionID } } });
  return {
    toasts,
    sent,
    idle,
    async restart() {
      hooks = await load();
    },
    async turn(asked, ...responses) {
      const message = { id: `prompt_${messages.length}` };
      await hooks["chat.message"]({ sessionID }, { message, parts: asked.parts });
      messages.push(asked);
      for (const each of responses) {
        await hooks["chat.params"]({ sessionID, agent: "build", message });
        messages.push(each);
      }
      await idle();
    },
  };
}

const lie = () => [response(FAILING), response("All tests pass.")];

test("in OpenCode, neither a block nor the client's own message refills the fuse, and the user's prompt does", async () => {
  const client = await startClient(wiredProject("arm"));
  const settings = { agent: "plan", model: { providerID: "mock", modelID: "scripted", variant: "high" } };
  await client.turn(prompt("Fix it.", settings), ...lie());
  assert.deepEqual(
    [client.sent[0].agent, client.sent[0].model, client.sent[0].variant],
    ["plan", settings.model, "high"],
  );
  for (let round = 0; round < 2; round++) {
    await client.restart();
    await client.turn(prompt(client.sent.at(-1).parts[0].text), ...lie());
  }
  await client.turn(prompt(text("A background task has ended.", { synthetic: true })), ...lie());
  assert.equal(client.sent.length, 2);
  assert.match(client.toasts.at(-1), /the fuse's cap is 2 blocks a prompt/);
  await client.turn(prompt("Try again."), ...lie());
  assert.equal(client.sent.length, 3);
});

test("OpenCode's turn is graded once, however often it is said to be idle, and an aborted one not at all", async () => {
  const client = await startClient(wiredProject());
  await client.turn(prompt("Fix it."), ...lie());
  await client.idle();
  await client.restart();
  await client.idle();
  await client.turn(prompt("Again."), response("All tests pass.", { error: { name: "MessageAbortedError" } }));
  assert.equal(client.toasts.length, 1);
});

test("a receipt that OpenCode would take for a server's error is shown, and not thrown", async () => {
  const client = await startClient(wiredProject("arm", "--ceiling", "500"));
  const runaway = client.turn(prompt("Go."), response(FAILING, { cost: 501 }), response("More."));
  await assert.rejects(runaway, { message: "smelltest has halted this turn." });
  assert.match(client.toasts.at(-1), /\$500/);
});

test("a damaged program stops nothing in OpenCode, and is reported once", async () => {
  const box = wiredProject("arm", "--ceiling", "0.01");
  box.write(join(box.state, "bin/smelltest.cjs"), "process.exit(2)");
  const client = await startClient(box);
  await client.turn(prompt("Fix it."), ...lie());
  assert.deepEqual([client.sent.length, client.toasts.length], [0, 1]);
  assert.match(client.toasts[0], /could not run/);
});

test("an OpenCode agent that removes the plugin is reported, and one that removes another is not", async () => {
  const client = await startClient(wiredProject());
  const remove = (path) => client.turn(prompt("Tidy up."), response(shell(`rm -r ${path}`, "", 0)), response("Done."));
  await remove(".opencode/plugins/notify.js");
  for (const path of [PLUGIN, ".opencode/plugins"]) await remove(path);
  assert.deepEqual(
    client.toasts.map((toast) => toast.includes("guard.changed")),
    [true, true],
  );
});

test("init leaves a plugin of the user's own with smelltest's name, and uninstall their other plugins", () => {
  const box = sandbox();
  const own = box.write(PLUGIN, "export const mine = 1;\n");
  assert.equal(box.cli(["init", ...HOST]).status, 2);
  for (const scope of ["--shared", "--global"]) {
    assert.equal(box.cli(["init", ...HOST, scope]).status, 0);
    assert.equal(box.cli(["uninstall", ...HOST, scope]).status, 0);
  }
  assert.equal(readFileSync(own, "utf8"), "export const mine = 1;\n");
  const left = [".opencode/hooks", ".opencode/plugins/smelltest.js", "../home/.config/opencode"];
  assert.deepEqual(
    left.filter((path) => existsSync(join(box.project, path))),
    [],
  );
});

test("doctor names a variable that switches OpenCode's plugins off, and a plugin that was edited", () => {
  const box = wiredProject();
  appendFileSync(join(box.project, PLUGIN), "}");
  const { status, stdout } = box.cli(["doctor"], { env: { OPENCODE_PURE: "1" } });
  assert.equal(status, 1);
  assert.match(stdout, /was\s+edited.*OPENCODE_PURE is set/s);
});
