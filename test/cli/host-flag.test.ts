import assert from "node:assert/strict";
import { chmodSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { geminiChat } from "../support/gemini-rows.ts";
import { hooked } from "../support/guard.ts";
import { sandbox } from "../support/sandbox.ts";

const BOTH = ["--host", "claude", "--host", "gemini"];
const readJson = (box, ...args) => JSON.parse(box.cli([...args, "--json"]).stdout);

function repository() {
  const box = sandbox();
  box.git("init");
  return box;
}

/** A project with one graded turn in Claude Code, and then a Gemini CLI session that cost $1.20. */
function usedByBoth() {
  const box = hooked();
  box.prompt();
  box.overclaim();
  return { ...box, chat: geminiChat().user("Explain the fee.").say("It is 2.", { output: 100_000 }).keepIn(box) };
}

test("plain init wires Claude Code alone, and names another agent that it finds without starting it", () => {
  const box = repository();
  const program = box.write(join(box.root, "bin", "gemini"), `#!/bin/sh\ntouch ${box.root}/started\n`);
  chmodSync(program, 0o755);
  const { stdout } = box.cli(["init"], { env: { PATH: `${join(program, "..")}:${box.env.PATH}` } });
  assert.match(stdout, /Also found, and not wired: .*Gemini CLI[\s\S]*init .*--host gemini/);
  assert.deepEqual([existsSync(join(box.project, ".gemini")), existsSync(join(box.root, "started"))], [false, false]);
});

test("doctor and arm speak of every wired agent, and uninstall takes out one or all", () => {
  const box = repository();
  box.cli(["init", ...BOTH]);
  const examined = (...flags) =>
    readJson(box, "doctor", ...flags).checks.flatMap(({ name, host, status }) =>
      name === "hooks" ? `${host} ${status}` : [],
    );
  assert.deepEqual(examined(), ["claude ok", "gemini ok"]);
  assert.match(box.cli(["arm"]).stdout, /Limits +Gemini CLI/);
  assert.match(box.cli(["uninstall", "--host", "claude"]).stdout, /Still wired in .*\n.* uninstall --host gemini/);
  assert.deepEqual([examined(), examined("--host", "claude")], [["gemini ok"], ["claude fail"]]);
  box.cli(["uninstall"]);
  assert.deepEqual(readdirSync(box.project), [".git"]);
});

test("one agent's broken settings stop init for all, and keep no other agent's hooks in", () => {
  const box = repository();
  box.write(".gemini/settings.json", "{ broken");
  assert.equal(box.cli(["init", ...BOTH]).status, 2);
  assert.equal(existsSync(join(box.project, ".claude")), false);
  box.cli(["init"]);
  assert.equal(box.cli(["uninstall"]).status, 0);
  assert.equal(existsSync(join(box.project, ".claude")), false);
});

test("an unknown host is wrong usage, with the nearest id", () => {
  const { status, stderr } = sandbox().cli(["history", "--host", "gemini-cli"]);
  assert.equal(status, 2);
  assert.match(stderr, /Did you mean gemini\?/);
});

test("check, history, spend and status find every agent's sessions, and --host narrows them", () => {
  const box = usedByBoth();
  const hostsOf = (command) =>
    [[], ["--host", "claude"], ["--host", "gemini"]].map((flags) => readJson(box, command, ...flags).host);
  assert.deepEqual(hostsOf("check"), ["gemini", "claude", "gemini"]);
  assert.deepEqual(hostsOf("status"), ["claude", "claude", "gemini"]);
  const listed = (...flags) =>
    readJson(box, "history", ...flags)
      .sessions.map(({ host }) => host)
      .sort();
  assert.deepEqual([listed(), listed("--host", "gemini")], [["claude", "gemini"], ["gemini"]]);
  assert.deepEqual(
    readJson(box, "spend", "--since", "1d", "--by", "host").rows.map(({ name }) => name),
    ["gemini", "claude"],
  );
  assert.equal(readJson(box, "spend", "--since", "1d", "--host", "gemini").usd, 1.2);
  assert.equal(box.cli(["check", "--transcript", box.chat, "--host", "claude"]).status, 2);
});

test("one window ceiling counts every agent, and the ledger keeps each one's share after its transcript is gone", () => {
  const box = usedByBoth();
  box.config({ armed: true, budget: { windowCeilingUsd: 1 } });
  assert.match(box.prompt().reason, /\$1\.20/);
  rmSync(box.chat);
  assert.equal(readJson(box, "spend", "--since", "1d", "--host", "gemini").usd, 1.2);
  assert.deepEqual(readJson(box, "spend", "--since", "1d", "--host", "claude").hosts, ["claude"]);
});
