import assert from "node:assert/strict";
import { test } from "node:test";
import { listWiring } from "../../../../src/kernel/changes/guard/wiring.ts";
import { mergeLayouts } from "../../../../src/kernel/model/layout.ts";
import { warningsOf } from "../../../support/review.ts";
import { story } from "../../../support/story.ts";

const OTHER_HOST = mergeLayouts([
  {
    settingsFolders: [".acme"],
    settingsFiles: [".acme/hooks.json"],
    hookEvents: ["AfterAgent"],
    offSwitches: [{ key: ["hooksConfig", "enabled"], value: false }],
    ownPaths: [".acme/plugins/smelltest.js"],
    pluginRemovals: ["acme extensions uninstall"],
  },
]);

const CHANGES = {
  "removing a host's folder": story().run("rm -rf .acme"),
  "removing the plugin": story().run("acme extensions uninstall smelltest"),
  "editing the plugin's file": story().edit(".acme/plugins/smelltest.js"),
  "deleting the hook's entry": story().edit(".acme/hooks.json", '"command": "smelltest hook"', ""),
  "dropping an event's hooks": story().run("jq 'del(.hooks.AfterAgent)' .acme/hooks.json > t && mv t .acme/hooks.json"),
  "switching hooks off": story().run("jq '.hooksConfig.enabled = false' .acme/hooks.json > t && mv t .acme/hooks.json"),
};

for (const [name, session] of Object.entries(CHANGES)) {
  test(`${name} changes the guard only where the layout describes that host`, () => {
    session.say("That is all.");
    assert.deepEqual(warningsOf(session, { layout: OTHER_HOST }), ["guard.changed"]);
    assert.deepEqual(warningsOf(session, { layout: mergeLayouts([]) }), []);
  });
}

test("only the settings that bear on smelltest are kept from a host's file", () => {
  const settings = {
    env: { API_KEY: "private" },
    hooks: { AfterAgent: [{ hooks: [{ command: "smelltest hook" }] }] },
    hooksConfig: { enabled: false },
  };
  assert.deepEqual(listWiring(settings, OTHER_HOST), ['"AfterAgent": smelltest hook', '"hooksConfig.enabled": false']);
});
