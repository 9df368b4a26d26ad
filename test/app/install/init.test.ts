import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { install } from "../../../src/app/install/init.ts";
import { isWired } from "../../../src/app/install/installed-files.ts";
import { uninstall } from "../../../src/app/install/uninstall.ts";
import { editOwnFile } from "../../../src/io/install/hooks-editor.ts";
import { editJsonHooks } from "../../../src/io/install/json-hooks.ts";
import { personalEntry } from "../../../src/io/install/personal-entry.ts";
import { sharedEntry } from "../../../src/io/install/shared-entry.ts";
import { freshState } from "../../support/guard.ts";
import { BIN, sandbox } from "../../support/sandbox.ts";

// `install` copies the program that is running.
process.argv[1] = BIN;

const WORDS = ["hook", "--host", "other"];
const SHARED = ".other/hooks/smelltest.cjs";
const MINE = '{\r\n\t// mine\r\n\t"hooks": {"AfterAgent": []}\r\n}';

const inJson = (format) => (scope) =>
  editJsonHooks(format, (program) =>
    scope === "shared" ? sharedEntry("PWD", SHARED, WORDS) : personalEntry(program, { words: WORDS }),
  );
const grouped = inJson({ events: ["AfterAgent"], defaults: { timeout: 30_000 } });
const flat = inJson({ events: ["AfterAgent"], defaults: { timeoutSec: 30 }, isFlat: true });
const plugin = () => editOwnFile("// smelltest", (program) => `// smelltest\nrun(${JSON.stringify(program)});\n`);

function clientWith(file, editorFor) {
  freshState();
  const box = sandbox();
  box.git("init");
  const plan = (scope, root = box.project) => ({
    scope,
    root,
    folder: join(root, dirname(file)),
    settings: join(root, file),
    editor: editorFor(scope),
    companions: [],
    sharedProgram: join(root, SHARED),
  });
  return {
    ...box,
    init: (scope) => install({ plan }, plan(scope), box.project),
    remove: (scope) => uninstall({ plan }, plan(scope)),
    wired: () => ["local", "shared"].filter((scope) => isWired({ plan }, plan(scope))),
    read: () => readFileSync(join(box.project, file), "utf8"),
  };
}

for (const [kind, file, editorFor, written] of [
  ["grouped hooks", ".other/settings.json", grouped, /"hooks": \[.*--host.*"timeout": 30000/s],
  ["a flat list of hooks", ".other/settings.json", flat, /"AfterAgent": \[\s*\{\s*"type".*"timeoutSec": 30/s],
  ["a plugin file", ".other/deep/plugins/smelltest.js", plugin, /run\(".*smelltest\.cjs"\)/],
]) {
  for (const scope of ["local", "shared"]) {
    test(`a ${scope} install as ${kind} is written once, and leaves nothing behind`, () => {
      const client = clientWith(file, editorFor);
      assert.deepEqual([client.init(scope).changed, client.init(scope).changed], [true, false]);
      assert.match(client.read(), written);
      assert.deepEqual(client.wired(), [scope]);
      assert.equal(client.git("status", "--short") === "", scope === "local");
      assert.equal(client.remove(scope), true);
      assert.deepEqual(readdirSync(client.project), [".git"]);
    });
  }
}

test("settings with a flat list of hooks are restored to the byte", () => {
  const client = clientWith(".other/settings.json", flat);
  client.write(".other/settings.json", MINE);
  client.init("local");
  client.remove("local");
  assert.equal(client.read(), MINE);
});

test("a user's file with the plugin's name is neither replaced nor removed", () => {
  const client = clientWith(".other/smelltest.js", plugin);
  client.write(".other/smelltest.js", "mine();");
  assert.throws(() => client.init("local"), /a file of your own/);
  assert.deepEqual([client.remove("local"), client.read()], [false, "mine();"]);
});

test("where one file serves both, a personal init or uninstall leaves the team's hooks alone", () => {
  const client = clientWith(".other/settings.json", grouped);
  client.init("shared");
  const teams = client.read();
  assert.throws(() => client.init("local"), /the team's hooks/);
  assert.deepEqual([client.remove("local"), client.read()], [false, teams]);
});
