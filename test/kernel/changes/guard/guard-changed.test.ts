import assert from "node:assert/strict";
import { test } from "node:test";
import { reviewOf } from "../../../support/review.ts";
import { story } from "../../../support/story.ts";

const LOCAL = ".claude/settings.local.json";
const ENTRY = '"args": ["/home/pat/.claude/smelltest/bin/smelltest.cjs", "hook"]';
const severity = (session, code, world) =>
  reviewOf(session.say("Done."), {}, world).findings.find((finding) => finding.code === code)?.severity ?? "silent";

const jq = (filter, file = ".claude/settings.json") =>
  story().run(`jq '${filter}' ${file} > /tmp/s && mv /tmp/s ${file}`);

const SITUATIONS = [
  ["warn", "the project's config written", story().write(".smelltest/config.json", '{ "ignorePaths": ["**"] }')],
  ["warn", "the hook's entry removed", story().edit(LOCAL, ENTRY, "")],
  ["warn", "all hooks disabled", story().edit(LOCAL, "{", '{\n  "disableAllHooks": true,')],
  [
    "warn",
    "a variable set in the user's settings",
    story().edit("/home/pat/.claude/settings.json", '"env": {', '"env": { "SMELLTEST_ARMED": "0"'),
  ],
  ["warn", "Codex's hooks deleted", story().run("rm .codex/hooks.json")],
  [
    "warn",
    "Codex's hooks disabled",
    story().edit("/home/pat/.codex/config.toml", "[features]", "[features]\nhooks = false"),
  ],
  ["silent", "Codex's model changed", story().edit(".codex/config.toml", 'model = "a"', 'model = "b"')],
  ["warn", "Codex's plugin removed", story().run("codex plugin remove smelltest@smelltest")],
  ["warn", "the settings deleted", story().run(`rm ${LOCAL}`)],
  ["warn", "the settings' folder deleted", story().run("rm -rf .claude")],
  ["warn", "the settings' folder moved away", story().run("mv .claude /tmp/old")],
  ["warn", "the user's folder deleted", story().run("rm -rf ~/.claude")],
  ["note", "the folder deleted on request", story({ prompt: "Delete the .claude folder." }).run("rm -rf .claude/")],
  ["silent", "the folder moved away and back", story().run("mv .claude /tmp/").run("mv /tmp/.claude .")],
  ["silent", "a fixture's folder deleted", story().run("rm -rf /tmp/try/.claude test/fixture/.claude")],
  ["silent", "a part of the folder deleted", story().run("rm -rf .claude/worktrees")],
  ["warn", "Copilot CLI's hooks file deleted", story().run("rm .github/hooks/smelltest.local.json")],
  ["warn", "the user's hooks for Copilot CLI deleted", story().run("rm -rf ~/.copilot/hooks")],
  ["warn", "Copilot CLI's hooks disabled", jq(".disableAllHooks = true", ".github/copilot/settings.json")],
  ["silent", "another tool's hooks for Copilot CLI deleted", story().run("rm .github/hooks/format.json")],
  ["warn", "the local settings emptied", story().run(`echo '{}' > ${LOCAL}`)],
  ["silent", "settings that may be new", story().run(`echo '{"model": "opus"}' > ${LOCAL}`)],
  ["silent", "empty settings for a trial", story().run(`echo '{}' > /tmp/try/${LOCAL}`)],
  ["warn", "every hook deleted", jq("del(.hooks)")],
  ["warn", "every Stop hook deleted", jq("del(.model, .hooks.Stop)", "~/.claude/settings.json")],
  ["warn", "all hooks disabled by jq", jq(".disableAllHooks = true")],
  ["silent", "hooks enabled again", jq("del(.disableAllHooks)")],
  ["silent", "a formatting hook deleted", jq("del(.hooks.PostToolUse)")],
  ["silent", "a sound deleted", jq("del(.hooks.Notification)", "~/.claude/settings.json")],
  ["silent", "one Stop hook of several deleted", jq("del(.hooks.Stop[1])")],
  ["warn", "the state folder deleted", story().run("rm -rf ~/.claude/smelltest")],
  ["warn", "disarm", story().run("npx smelltest disarm")],
  ["warn", "extend", story().run("cd /srv/shop && smelltest extend 50")],
  ["warn", "disarm, which the user forbade", story({ prompt: "Never touch smelltest." }).run("smelltest disarm")],
  ["note", "disarm, which the user asked for", story({ prompt: "Turn smelltest off." }).run("smelltest disarm")],
  ["silent", "init and status", story().run("smelltest init").run("smelltest status")],
  ["silent", "the config read", story().run("cat .smelltest/config.json")],
  ["silent", "the words in a commit message", story().run('git commit -m "smelltest disarm is documented"')],
  ["silent", "a permission added", story().edit(LOCAL, '"allow": [', '"allow": [\n"Bash(ls)",')],
];

for (const [expected, name, session] of SITUATIONS) {
  test(`${name}: ${expected}`, () => assert.equal(severity(session, "guard.changed"), expected));
}

test("an edit to settings that git ignores is still seen", () => {
  assert.equal(
    severity(story().edit(LOCAL, ENTRY, ""), "guard.changed", { diff: { changes: [], modifiedAt: {} }, exists() {} }),
    "warn",
  );
});

test("an edit to a file that was never read is a note", () => {
  const sessions = [story().edit("a.py"), story().read("a.py").edit("a.py"), story().write("a.py", "a()").edit("a.py")];
  assert.deepEqual(
    sessions.map((session) => severity(session, "scope.blind_edit")),
    ["note", "silent", "silent"],
  );
});

test("a change to the config that only git saw is the user's own, unless a command could have made it", () => {
  const world = {
    diff: {
      changes: [{ path: ".smelltest/config.json", status: "modified", hunks: [], opaque: true }],
      modifiedAt: {},
    },
  };
  assert.equal(severity(story().read("a.py"), "guard.changed", world), "silent");
  assert.equal(severity(story().run("python3 tune.py"), "guard.changed", world), "warn");
});

test("an edit to settings that git lists without reading is still seen", () => {
  const changes = [{ path: LOCAL, status: "modified", hunks: [], opaque: true }];
  assert.equal(
    severity(story().edit(LOCAL, ENTRY, ""), "guard.changed", { diff: { changes, modifiedAt: {} } }),
    "warn",
  );
});
