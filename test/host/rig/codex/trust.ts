import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { CODEX, clientArgs, clientEnv } from "./client.ts";
import { startMock } from "./mock.ts";

function addSettings(home, text) {
  mkdirSync(join(home, ".codex"), { recursive: true });
  appendFileSync(join(home, ".codex/config.toml"), text);
}

export const trustProject = ({ home, project }) =>
  addSettings(home, `\n[projects.${JSON.stringify(project)}]\ntrust_level = "trusted"\n`);

/** The hooks that the client finds for a folder, by its own account. */
export async function listHooks({ home, project }, config = {}) {
  const mock = await startMock({});
  const options = { cwd: project, env: clientEnv(home, mock.url), stdio: ["pipe", "pipe", "ignore"], timeout: 60_000 };
  const server = spawn(CODEX, ["app-server", ...clientArgs(mock.url, config)], options);
  const closed = once(server, "close");
  const send = (message) => server.stdin.write(`${JSON.stringify(message)}\n`);
  try {
    send({ id: 1, method: "initialize", params: { clientInfo: { name: "test", version: "1" } } });
    for await (const line of createInterface(server.stdout)) {
      const { id, result } = JSON.parse(line);
      if (id === 1) send({ id: 2, method: "hooks/list", params: { cwds: [project] } });
      if (id === 2) return result.data[0].hooks;
    }
    throw new Error("The client did not list its hooks.");
  } finally {
    server.stdin.end();
    server.stdout.resume();
    await closed;
    await mock.close();
  }
}

/** Saves what the terminal UI does when the user trusts the hooks. */
export async function trustHooks(box, config = {}) {
  for (const { key, currentHash } of await listHooks(box, config)) {
    const [own, ofPlugin] = currentHash.split("/");
    const content = ofPlugin ? `trusted_content_hash = "${ofPlugin}"\n` : "";
    addSettings(box.home, `\n[hooks.state.${JSON.stringify(key)}]\ntrusted_hash = "${own}"\n${content}`);
  }
}
