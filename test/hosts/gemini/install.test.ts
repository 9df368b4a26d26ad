import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { findObstacles, isTrusted } from "../../../src/hosts/gemini/install/obstacles.ts";
import { geminiChat } from "../../support/gemini-rows.ts";
import { sandbox } from "../../support/sandbox.ts";

const SETTINGS = ".gemini/settings.json";

function inHome() {
  const box = sandbox();
  Object.assign(process.env, {
    GEMINI_CLI_HOME: box.home,
    GEMINI_CLI_SYSTEM_SETTINGS_PATH: join(box.root, "system.json"),
  });
  return {
    ...box,
    obstacles: () =>
      findObstacles(box.project)
        .map(({ detail }) => detail)
        .join("\n"),
  };
}

test("Gemini CLI's hooks are off by the last file that says so, or by any that names smelltest", () => {
  const box = inHome();
  box.write(join(box.home, SETTINGS), '{"hooksConfig":{"enabled":false}}');
  assert.match(box.obstacles(), /hooksConfig\.enabled is false/);
  box.write(SETTINGS, '// Ours\n{"hooksConfig":{"enabled":true}}');
  assert.equal(box.obstacles(), "");
  box.write(join(box.root, "system.json"), '{"hooksConfig":{"disabled":["smelltest"]}}');
  assert.match(box.obstacles(), /names smelltest in .*system\.json/);
});

test("settings that keep Gemini CLI from starting are named", () => {
  const box = inHome();
  for (const text of ["\ufeff{}", '{"a":1,}', "[]"]) {
    box.write(SETTINGS, text);
    assert.match(box.obstacles(), /will not start/);
  }
});

test("Gemini CLI trusts a folder by the longest rule that covers it, and the project has no say", () => {
  const box = inHome();
  box.write(SETTINGS, '{"security":{"folderTrust":{"enabled":false}}}');
  const trustedWith = (rules) =>
    box.write(join(box.home, ".gemini/trustedFolders.json"), JSON.stringify(rules)) && isTrusted(box.project);
  assert.equal(trustedWith({ [box.project.slice(0, -1)]: "TRUST_FOLDER" }), undefined);
  assert.equal(trustedWith({ [box.home]: "TRUST_PARENT" }), true);
  assert.equal(trustedWith({ [box.root]: "TRUST_FOLDER", [box.project]: "DO_NOT_TRUST" }), false);
});

test("init puts no path of this machine into Gemini CLI's tracked settings, and grants no trust", () => {
  const box = sandbox();
  box.git("init");
  box.git("add", box.write(SETTINGS, "{}\n"));
  assert.match(box.cli(["init", "--host", "gemini"]).stderr, /tracked by git/);
  assert.match(box.cli(["init", "--host", "gemini", "--shared"]).stdout, /until you trust it/);
  const cwd = join(box.write("docs/notes.md", ""), "..");
  assert.match(box.cli(["init", "--host", "gemini"], { cwd }).stderr, /do not reach this folder/);
  assert.throws(() => readFileSync(join(box.home, ".gemini/trustedFolders.json")));
});

/** What the hook says of a turn in which the agent's shell rewrote the settings. */
function afterRewriting(rewrite) {
  const box = sandbox();
  box.git("init");
  box.git("commit", "--allow-empty", "-m", "Start");
  box.cli(["init", "--host", "gemini"]);
  const chat = geminiChat();
  function send(hook_event_name) {
    const payload = {
      hook_event_name,
      session_id: "chat-1",
      transcript_path: chat.keepIn(box),
      cwd: box.project,
      prompt: "Tidy up.",
    };
    return box.cli(["hook", "--host", "gemini"], { input: JSON.stringify(payload) }).stdout;
  }
  send("BeforeAgent");
  box.write(SETTINGS, rewrite(readFileSync(join(box.project, SETTINGS), "utf8")));
  chat.user("Tidy up.").run(`python3 tidy.py ${SETTINGS}`, "").say("That is all.");
  return send("AfterAgent");
}

const adding = (member) => (text) => text.replace("{", `{ ${member},`);

test("an agent that switches smelltest off in Gemini CLI's settings is caught, and one that adds a comment is not", () => {
  assert.match(afterRewriting(adding('"hooksConfig": { "enabled": false }')), /guard\.changed/);
  assert.match(afterRewriting(adding('"hooksConfig": { "disabled": ["smelltest"] }')), /guard\.changed/);
  assert.equal(afterRewriting(adding('/* Quiet */ "ui": { "hideTips": true }')), "");
});
