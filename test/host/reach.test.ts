import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chownSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BIN } from "../support/sandbox.ts";
import { CLAUDE, clientEnv, runProgram } from "./rig/client.ts";
import { hostProject } from "./rig/host.ts";
import { startMock } from "./rig/mock.ts";

// The hook answers this itself, so a request to the model means that it did not run.
const ASK_THE_HOOK = { prompts: ["/smell"], replies: [{ text: "No hook." }] };
const AS_ROOT = { skip: process.geteuid?.() !== 0 && "only root can give a file away" };

for (const foreign of [".", ".git", ".claude"]) {
  test(
    `below a repository whose ${foreign} is another user's, doctor fails until init is run there`,
    AS_ROOT,
    async () => {
      const box = hostProject();
      const cwd = join(box.project, "docs");
      mkdirSync(cwd);
      box.git("config", "--global", "safe.directory", "*");
      chownSync(join(box.project, foreign), 4242, 4242);
      const outcome = async () => [
        (await box.drive(ASK_THE_HOOK, cwd)).requestCount,
        box.cli(["doctor"], { cwd }).status,
      ];
      assert.deepEqual(await outcome(), [1, 1]);
      box.cli(["init"], { cwd });
      assert.deepEqual(await outcome(), [0, 0]);
      assert.equal(box.git("status", "--porcelain"), "");
      box.cli(["uninstall"]);
      assert.equal(existsSync(join(cwd, ".claude")), false);
    },
  );
}

/** The arguments for `unshare` that run a command with a folder laid over /etc, for that command alone. */
const withEtc = (folder, ...command) => [
  ...["-rm", "sh", "-c", 'mount -t overlay overlay -o "lowerdir=$0:/etc" /etc && exec "$@"'],
  ...[folder, ...command],
];

const DROP_IN = "managed-settings.d/10-hooks.json";
const POLICIES = {
  "a drop-in that disables hooks": [false, { [DROP_IN]: { disableAllHooks: true } }],
  "hooks locked to plugins": [false, { "managed-settings.json": { strictPluginOnlyCustomization: ["hooks"] } }],
  "only MCP servers locked to plugins": [true, { [DROP_IN]: { strictPluginOnlyCustomization: ["mcp"] } }],
  "a drop-in that lifts the main file's lock": [
    true,
    { "managed-settings.json": { allowManagedHooksOnly: true }, [DROP_IN]: { allowManagedHooksOnly: false } },
  ],
};

for (const [name, [works, files]] of Object.entries(POLICIES)) {
  test(`doctor and the client agree under ${name}`, async (context) => {
    const box = hostProject();
    const etc = join(box.root, "etc");
    for (const [file, value] of Object.entries(files)) box.write(join(etc, "claude-code", file), JSON.stringify(value));
    if (spawnSync("unshare", withEtc(etc, "true")).status !== 0) return context.skip("no private mount namespace");
    const mock = await startMock(ASK_THE_HOOK);
    context.after(mock.close);
    const options = { cwd: box.project, env: clientEnv(box.home, mock.url) };
    const client = await runProgram("unshare", withEtc(etc, CLAUDE, "-p"), { ...options, input: "/smell" });
    const doctor = await runProgram("unshare", withEtc(etc, process.execPath, BIN, "doctor"), options);
    assert.deepEqual([client.exitCode, mock.requests.length, doctor.exitCode], works ? [0, 0, 0] : [0, 1, 1]);
  });
}
