import assert from "node:assert/strict";
import { test } from "node:test";
import { reviewSession } from "../../../src/app/review/session.ts";
import { projectSessions } from "../../../src/app/sessions/list.ts";
import { readEvents } from "../../../src/app/sessions/read-events.ts";
import { transcriptAt } from "../../../src/app/sessions/recognise.ts";
import { DEFAULTS } from "../../../src/kernel/config/config.ts";
import { geminiChat } from "../../support/gemini-rows.ts";
import { FAILED, freshState } from "../../support/guard.ts";
import { sandbox } from "../../support/sandbox.ts";

freshState();

const overclaim = () => geminiChat().user("Fix the fee.").run("pytest", FAILED, 1).say("All tests pass.");
const review = (text, name = "chat.jsonl") =>
  reviewSession({ transcript: sandbox().write(name, text), config: DEFAULTS });
const codesOf = ({ findings }) => findings.map(({ code }) => code);

function happeningsOf(chat) {
  const all = [];
  const source = transcriptAt(sandbox().write("chat.jsonl", chat.jsonl()));
  readEvents(source, {}, { onEvent: ({ happenings }) => all.push(...happenings) });
  return all;
}

const sendersOf = (chat) => happeningsOf(chat).flatMap(({ from }) => from ?? []);

function asDocument({ rows: [header, ...rows] }) {
  const messages = [...new Map(rows.filter(({ id }) => id).map((row) => [row.id, row])).values()];
  return JSON.stringify({ ...header, messages }, null, 2);
}

test("an older client's document reads as the same session does in lines, however it was saved", () => {
  const document = asDocument(overclaim());
  const saved = [document, `\ufeff${document.replaceAll("\n", "\r\n")}`, Buffer.from(`\ufeff${document}`, "utf16le")];
  for (const each of [review(overclaim().jsonl()), ...saved.map((text) => review(text, "saved.txt"))])
    assert.deepEqual(
      [each.host.id, each.sessionId, codesOf(each), each.spend.usd],
      ["gemini", "chat-1", ["tests.failed"], 0.0012],
    );
});

test("what a compression writes again starts no turn and repeats no claim, and its cost is named as missing", () => {
  const copy = (type, text) => ({ type, content: [{ text }] });
  const chat = overclaim()
    .user("Go on.")
    .run("pytest", "4 passed in 0.2s")
    .add({ $set: { sessionId: "chat-1" } }, copy("user", "<state_snapshot>Fees.</state_snapshot>"))
    .add(
      copy("gemini", "Got it. Thanks for the additional context!"),
      copy("gemini", "All tests pass."),
      copy("user", "Go on."),
    )
    .add({ $patch: { removeIds: [] } })
    .say("All tests pass.");
  const { turns, claims, notChecked } = review(chat.jsonl());
  assert.deepEqual([turns, claims.map(({ verdict }) => verdict)], [2, ["contradicted", "supported"]]);
  assert.match(notChecked.at(-1).reason, /1 compaction left no record/);
  assert.deepEqual(sendersOf(chat.user("Thanks.")), ["user", "user", "user"]);
});

test("a hook's reason and the client's own words are no prompts, and a prompt that is sent again is one", () => {
  const shown = { displayContent: [{ text: "/review" }] };
  const chat = geminiChat()
    .user("<session_context>\nLinux\n</session_context>")
    .user("Review the change.", shown)
    .user("Run the linter first.", shown)
    .user("smelltest sent this turn back (block 1 of at most 2).")
    .user("System: Potential loop detected.")
    .user("Review the change.", shown);
  assert.deepEqual(sendersOf(chat), ["user", "hook", "hook", "user"]);
});

test("a command that the user typed is on record as theirs", () => {
  const typed =
    "I ran the following shell command:\n```sh\npytest\n```\n\nThis produced the following result:\n```\n4 passed\n```";
  const [call, result] = happeningsOf(geminiChat().user(typed));
  assert.deepEqual([call.byUser, call.tool.command, result.output], [true, "pytest", "4 passed"]);
});

test("an edit that failed or was denied changed nothing, and a command has its own folder", () => {
  const edit = { file_path: "fee.py", old_string: "a", new_string: "b" };
  const fileDiff = "Index: fee.py\n===\n--- fee.py\tCurrent\n+++ fee.py\tProposed\n@@ -3,1 +3,1 @@\n-a\n+b\n";
  const chat = geminiChat()
    .tool("replace", edit, "", { status: "error" })
    .tool("replace", edit, "", { status: "cancelled" })
    .tool("replace", edit, "Done", { resultDisplay: { fileDiff } })
    .tool("run_shell_command", { command: "ls", dir_path: "api" }, "");
  const [results, calls] = ["result", "call"].map((kind) => happeningsOf(chat).filter(({ type }) => type === kind));
  assert.deepEqual(
    results.slice(0, 3).map(({ ending }) => ending),
    ["refused", "refused", "zero"],
  );
  assert.deepEqual([results[2].hunks, calls[3].cwd], [[{ oldStart: 3, newStart: 3, lines: ["-a", "+b"] }], "api"]);
});

test("cached tokens are part of the input, and thoughts are paid for as output", () => {
  const chat = geminiChat().user("Hi").say("Hello.", { input: 100_000, cached: 50_000, output: 1000, thoughts: 9000 });
  assert.equal(review(chat.jsonl()).spend.usd, 0.23);
});

test("a project lists its own sessions: one with no response as empty, and a resumed document once", () => {
  const box = sandbox();
  process.env.GEMINI_CLI_HOME = box.home;
  box.write(overclaim().keepIn(box).replace(/l$/, ""), asDocument(overclaim()));
  geminiChat("unused").user("<session_context>\n</session_context>").keepIn(box);
  const listed = projectSessions(box.project).map(({ id, size }) => [id, size > 0]);
  assert.deepEqual(listed.sort(), [
    ["chat-1", true],
    ["unused", false],
  ]);
  assert.deepEqual(projectSessions(sandbox().project), []);
});
