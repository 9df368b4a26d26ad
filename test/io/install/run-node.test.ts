import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { renderRunNode } from "../../../src/io/install/run-node.ts";
import { sandbox } from "../../support/sandbox.ts";

test("the launcher outlives the Node that it was written for", { skip: process.platform === "win32" }, () => {
  const box = sandbox("it's $HOME");
  function program(path, text = `#!/bin/sh\necho "${path} $1$NODE_OPTIONS"\n`) {
    const file = box.write(path, text);
    chmodSync(file, 0o755);
    return file;
  }
  const [first, , second] = ["v20.1.0", "v16.0.0", "v22.3.1"].map((name) => program(`nvm/${name}/bin/node`));
  program("path/node");
  const launcher = program("run-node", renderRunNode(first));
  const env = { PATH: join(box.project, "path"), NODE_OPTIONS: "--require=noisy" };
  const started = () => spawnSync(launcher, ["a b"], { env, encoding: "utf8" }).stdout;

  assert.equal(started(), "nvm/v20.1.0/bin/node a b\n");
  rmSync(first);
  assert.equal(started(), "nvm/v22.3.1/bin/node a b\n");
  rmSync(second);
  assert.equal(started(), "path/node a b\n");
});
