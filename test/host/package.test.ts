import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { sandbox, tempDir } from "../support/sandbox.ts";
import { publishedRepository } from "./rig/published.ts";

// Offline with an empty cache, so an install that needs any other package fails.
const OFFLINE = { npm_config_offline: "true", npm_config_audit: "false", npm_config_update_notifier: "false" };
const repository = publishedRepository();

function shell(box, cwd, PATH = box.env.PATH) {
  const options = { cwd, env: { ...box.env, ...OFFLINE, PATH }, encoding: "utf8", stdio: "pipe" };
  return (program, ...args) => execFileSync(program, args, options);
}

const SOURCES = {
  "a tarball": (box) => {
    const folder = tempDir();
    shell(box, repository)("npm", "pack", "--pack-destination", folder);
    return join(folder, readdirSync(folder)[0]);
  },
  "a git URL": () => `git+${pathToFileURL(repository)}`,
};

/** The hook must not depend on the package that installed it. */
function assertOutlives(box, run, folder) {
  rmSync(folder, { recursive: true });
  assert.match(run("node", join(box.state, "bin/smelltest.cjs"), "doctor"), /The guard works here/);
}

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed globally from ${name}, demo and init work`, () => {
    const box = sandbox();
    const prefix = join(box.root, "npm prefix");
    const run = shell(box, box.project, join(prefix, "bin") + delimiter + box.env.PATH);
    run("npm", "install", "--global", "--prefix", prefix, source(box));
    assert.match(run("smelltest", "demo"), /tests\.subset/);
    assert.match(run("smelltest", "init"), / smelltest doctor\n/);
    assertOutlives(box, run, prefix);
  });

  test(`installed in a project from ${name}, demo and init work through npx`, () => {
    const box = sandbox("my shop");
    const run = shell(box, box.project);
    box.write("package.json", "{}");
    run("npm", "install", "--save-dev", source(box));
    assert.match(run("npx", "--no", "smelltest", "demo"), /tests\.subset/);
    assert.match(run("npx", "--no", "smelltest", "init"), /node \S.*smelltest\.cjs'? doctor\n/);
    assertOutlives(box, run, join(box.project, "node_modules"));
  });
}
