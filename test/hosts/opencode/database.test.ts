import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { sandbox } from "../../support/sandbox.ts";
import { FAILING, prompt, response, session } from "./support.ts";

const sqlite = process.getBuiltinModule?.("node:sqlite");
const DATABASE = ".local/share/opencode/opencode.db";

function writeDatabase(path, sessions) {
  rmSync(path);
  const database = new sqlite.DatabaseSync(path);
  database.exec(`
    CREATE TABLE session (id, parent_id, directory, title, time_created);
    CREATE TABLE message (id, session_id, time_created, time_updated, data);
    CREATE TABLE part (id, message_id, session_id, data);`);
  const insert = (table, ...row) => database.prepare(`INSERT INTO ${table} VALUES (${row.map(() => "?")})`).run(...row);
  for (const { info, messages } of sessions) {
    insert("session", info.id, info.parentID ?? null, info.directory, info.title ?? "", info.time.created);
    for (const { info: message, parts } of messages) {
      insert("message", message.id, info.id, message.time.created, message.time.completed, JSON.stringify(message));
      insert("part", `prt_${message.id}`, message.id, info.id, JSON.stringify(parts[0]));
    }
  }
  database.close();
}

test("a project's OpenCode sessions are read from its database, subagents included", { skip: !sqlite }, () => {
  const box = sandbox();
  box.git("init");
  const [cwd, start] = [box.project, Date.now() - 60_000];
  writeDatabase(box.write(join(box.home, DATABASE), ""), [
    session([prompt("Fix it."), response(FAILING), response("All tests pass.")], { cwd, start }),
    session([prompt("Look."), response("Seen.")], { cwd, start, id: "ses_sub", parentID: "ses_main", title: "Scout" }),
    session([prompt("Hi."), response("Hi.")], { cwd: "/elsewhere", start: start + 5000, id: "ses_other" }),
  ]);
  const check = box.cli(["check", "--json"]);
  const { sessionId, findings, spend } = JSON.parse(check.stdout);
  assert.deepEqual([sessionId, findings[0].code, spend.usd, check.stderr], ["ses_main", "tests.failed", 0.75, ""]);
  assert.match(box.cli(["spend"]).stdout, /Scout/);
  assert.equal(JSON.parse(box.cli(["spend", "--all-projects", "--json"]).stdout).usd, 1);
});

test("an OpenCode database that cannot be read is named by every command, and never counts as $0", () => {
  const box = sandbox();
  box.write(join(box.home, DATABASE), "This is no database. ".repeat(100));
  const gap = sqlite ? /opencode\.db cannot be read \(file is not a database\)/ : /needs Node 22\.13 or later/;
  for (const command of ["check", "history", "status"]) assert.match(box.cli([command]).stderr, gap);
  assert.match(JSON.parse(box.cli(["spend", "--since", "1d", "--json"]).stdout).notChecked[0].reason, gap);
  const gate = (...flags) => box.cli(["spend", "--ci", "--ceiling", "5", ...flags]).status;
  assert.deepEqual([gate(), gate("--latest"), gate("--host", "claude")], [2, 2, 0]);
});
