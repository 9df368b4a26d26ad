import assert from "node:assert/strict";
import { test } from "node:test";
import { eventOf } from "../../../../src/hosts/claude-code/transcript/events.ts";
import { shell, story } from "../../../support/story.ts";

const outline = ({ happenings }) =>
  happenings.map(({ type, from, tool, ending, task, savedTo, byUser }) => ({
    type,
    from,
    tool,
    ending,
    task,
    savedTo,
    byUser,
  }));

const STORIES = {
  "edits and runs": story().read("a.py").edit("a.py").write("b.py", "x = 1").run("pytest", "1 failed", 1).say("No."),
  "a background run and its notification": story().background("pytest", "b1", "/tmp/b1.output").taskEnded("b1", "zero"),
  "a notification in mid-turn": story().taskEnded("b1", "nonzero", true),
  "a poll": story().tool({ is: "poll", task: "b1" }, { ending: "nonzero" }),
  "a command that the user typed": story().typed("pytest", "4 passed"),
  "a denied run": story().tool(shell("pytest"), { ending: "refused" }),
  "a killed run": story().run("pytest", "", 143),
  "a subagent, and one that only searches": story().delegate("Done.").tool({ is: "other" }),
  "a summary, an interruption and a hook's feedback": story()
    .happen({ type: "summary" })
    .happen({ type: "interrupt" })
    .feedback(),
};

for (const [name, { rows, events }] of Object.entries(STORIES))
  test(`the rows of ${name} read back as the same events`, () =>
    assert.deepEqual(rows.map(eventOf).map(outline), events.map(outline)));

test("exit 1 that the client excused is still a failure", () => {
  const row = { ...story().run("grep x a.txt").rows.at(-1), toolUseResult: { returnCodeInterpretation: "No matches" } };
  assert.equal(eventOf(row).happenings[0].ending, "nonzero");
});

test("a row inside a progress row is a subagent's", () => {
  const message = story().run("pytest").rows.at(-2);
  const { bySubagent, happenings } = eventOf({ type: "progress", data: { type: "agent_progress", message } });
  assert.deepEqual([bySubagent, happenings[0].tool], [true, shell("pytest")]);
});

test("a slash command is the user's prompt, and its output is not", () => {
  const { rows } = story({ prompt: "<command-name>/context</command-name>" }).user(
    "<local-command-stdout>…</local-command-stdout>",
  );
  assert.deepEqual(
    rows.map((row) => eventOf(row)?.happenings[0].text),
    ["/context", undefined],
  );
});

test("a notification's exit code is read from its summary", () => {
  const prompt =
    "<task-notification><task-id>b1</task-id><status>completed</status><summary>Done (exit code 0)</summary>";
  assert.equal(eventOf(story({ prompt }).rows[0]).happenings[1].ending, "zero");
});

test("a Bash call that asks for a rerun names the alias that an earlier result ended with", () => {
  const first = (type, block) => eventOf({ type, message: { content: [block] } }).happenings[0];
  const content = "Exit code 1\n1 failed\n[rerun: b3]";
  const { alias, output, ending } = first("user", { type: "tool_result", tool_use_id: "a", is_error: true, content });
  assert.deepEqual([alias, output, ending], ["b3", "1 failed", "nonzero"]);
  const { tool } = first("assistant", { type: "tool_use", id: "b", name: "Bash", input: { rerun: "b3" } });
  assert.deepEqual(tool, { is: "rerun", alias: "b3" });
});
