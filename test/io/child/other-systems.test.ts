import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { parseProcessRow } from "../../../src/io/child/process-table.ts";
import { quoteForBatchFile } from "../../../src/io/child/start.ts";

test("a row of ps gives a process, its parent and its arguments", { skip: process.platform === "win32" }, () => {
  const args = ["-ww", "-o", "pid=,ppid=,stat=,lstart=,args=", "-p", `${process.pid}`];
  const [own] = parseProcessRow(spawnSync("ps", args, { encoding: "utf8" }).stdout.trimEnd());
  assert.deepEqual(
    [own.pid, own.parent, own.readArgs().at(-1).endsWith(".test.ts")],
    [process.pid, process.ppid, true],
  );
});

test("a Windows program's path may have a space in it, and a zombie is no process", () => {
  const [row] = parseProcessRow('12 4 R 2026 01 02 030405 006 "C:\\Program Files\\claude.exe" -p');
  assert.deepEqual(row.readArgs(), ["C:\\Program Files\\claude.exe", "-p"]);
  assert.deepEqual(parseProcessRow("  12  4 Z+  Fri Jan  2 03:04:05 2026 <defunct>"), []);
});

test("a prompt stays text on its way through cmd.exe to a batch file", () => {
  const line = quoteForBatchFile("C:\\a b\\claude.cmd", ['x & "%P%"\\']);
  assert.equal(line, String.raw`C:\a^ b\claude.cmd ^^^"x^^^ ^^^&^^^ \^^^"^^^%P^^^%\^^^"\\^^^"`);
  assert.throws(() => quoteForBatchFile("claude.cmd", ["a\nb"]), /line break/);
});
