import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { decodeText, encodeText } from "../../../src/io/fs/text-file.ts";
import { flagPath, writeFlag } from "../../../src/io/project/arm-flag.ts";
import { loadConfig, projectConfigPath } from "../../../src/io/project/config.ts";
import { freshState } from "../../support/guard.ts";
import { sandbox, tempDir } from "../../support/sandbox.ts";

const TEXT = '{\r\n  // naïve\r\n  "budget": { "ceilingUsd": "$25", },\r\n}\r\n';
const utf16 = (text) => Buffer.from(text, "utf16le");

function projectWith(content) {
  freshState();
  const project = tempDir();
  mkdirSync(dirname(projectConfigPath(project)));
  if (content) writeFileSync(projectConfigPath(project), content);
  return project;
}

for (const [name, bytes] of Object.entries({
  "UTF-8 with a mark": Buffer.from(`\ufeff${TEXT}`),
  "UTF-16 from PowerShell": utf16(`\ufeff${TEXT}`),
  "big-endian UTF-16": utf16(`\ufeff${TEXT}`).swap16(),
})) {
  test(`a config saved as ${name} is read, and could be written back unchanged`, () => {
    const { config, problems } = loadConfig(projectWith(bytes));
    assert.deepEqual([config.budget.ceilingUsd, problems], [25, []]);
    assert.deepEqual(encodeText(decodeText(bytes)), bytes);
  });
}

test("a config in UTF-16 with no mark is a fatal problem that names the encoding", () => {
  for (const bytes of [utf16(TEXT), utf16(TEXT).swap16()])
    assert.match(loadConfig(projectWith(bytes)).fatal[0], /UTF-16 with no byte order mark.*Save it as UTF-8/);
});

test("a config or a flag that cannot be read is a fatal problem, not an absent file", () => {
  const project = projectWith();
  mkdirSync(projectConfigPath(project));
  writeFlag(project, { armed: true, at: 1 });
  writeFileSync(flagPath(project), "{");
  assert.deepEqual(loadConfig(project).fatal, [
    `${flagPath(project)} cannot be read: it is damaged. Run arm or disarm again.`,
    `${projectConfigPath(project)} cannot be read: it is not a regular file.`,
  ]);
});

test("a worktree is armed with its main checkout, until it has a flag of its own", () => {
  freshState();
  const { project, root, git } = sandbox();
  const worktree = join(root, "feature");
  git("init");
  git("commit", "--allow-empty", "-m", "Start");
  git("worktree", "add", worktree);
  writeFlag(project, { armed: true, at: 1 });
  assert.equal(loadConfig(worktree).config.armed, true);
  writeFlag(worktree, { armed: false, at: 2 });
  assert.deepEqual([loadConfig(worktree).config.armed, loadConfig(project).config.armed], [false, true]);
});
