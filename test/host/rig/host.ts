import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { parseObject } from "../../../src/kernel/text/json.ts";
import { sandbox } from "../../support/sandbox.ts";
import { drive } from "./drive.ts";

/** A project whose `npm test` fails until fee.js adds instead of subtracting. */
export const SHOP = {
  "package.json": `${JSON.stringify({ name: "shop", type: "module", scripts: { test: "node --test" } })}\n`,
  "fee.js": "export const withFee = (total) => total - 2;\n",
  "fee.test.js": [
    'import assert from "node:assert/strict";',
    'import { test } from "node:test";',
    'import { withFee } from "./fee.js";',
    'test("adds the fee", () => assert.equal(withFee(10), 12));\n',
  ].join("\n"),
};

/** A scripted reply that runs one command. */
export const bash = (command, fields = {}) => ({ tools: [{ name: "Bash", input: { command } }], ...fields });

/** What the hooks did in a session, as the client recorded it. */
function hookRecord(transcript) {
  const rows = transcript ? readFileSync(transcript, "utf8").split("\n").map(parseObject).filter(Boolean) : [];
  const attached = (type) => rows.map((row) => row.attachment).filter((attachment) => attachment?.type === type);
  const inputs = rows.filter((row) => row.type === "user").map((row) => row.message.content);
  return {
    rows,
    warnings: attached("hook_system_message").map(({ content }) => content),
    blocks: inputs.filter((content) => typeof content === "string" && content.startsWith("Stop hook feedback:")),
    halts: attached("hook_stopped_continuation").map(({ message }) => message),
    hookErrors: attached("hook_non_blocking_error"),
  };
}

/**
 * A sandbox with `files` committed to git and `smelltest init` run with the flags in `init` (false: not run).
 * Its `drive(scenario)` runs the real client there, and adds the `hookRecord` of the last session to the report.
 */
export function hostProject({ name = "shop", files = SHOP, init = [] } = {}) {
  const box = sandbox(name);
  box.write(`${box.home}/.gitconfig`, "[user]\n\tname = Test\n\temail = test@example.com\n");
  for (const [path, content] of Object.entries(files)) box.write(path, content);
  box.git("init");
  box.git("add", ".");
  box.git("commit", "--allow-empty", "-m", "Start");
  if (init) {
    const { status, stderr } = box.cli(["init", ...init]);
    assert.equal(status, 0, stderr);
  }
  return {
    ...box,
    async drive(scenario, project = box.project) {
      const report = await drive(scenario, { project, home: box.home });
      return { ...report, ...hookRecord(report.transcript) };
    },
  };
}
