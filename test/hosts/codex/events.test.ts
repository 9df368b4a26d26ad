import assert from "node:assert/strict";
import { test } from "node:test";
import { eventFormat } from "../../../src/hosts/codex/rollout/events.ts";
import { gradesOf } from "../../support/review.ts";
import { headed, printed, rollout } from "./rollout.ts";

function grade(steps) {
  const state = eventFormat.newState("log", "log");
  const { rows } = steps(rollout().user("Fix it.")).say("All tests pass.");
  return gradesOf({ events: rows.flatMap((row) => eventFormat.eventIn(row, state, "log") ?? []) });
}

const [RED, GREEN] = ["1 failed in 0.1s", "1 passed in 0.1s"];
const HIDING = 'const r = await tools.exec_command({ cmd: "pytest" }); text(r.output);';
const RUNNING = headed("Process running with session ID 7", "collecting\n");
const PATCH = "*** Begin Patch\n*** Update File: fee.py\n@@\n-    return total\n+    return total + fee\n*** End Patch";

const SHAPES = [
  [
    "contradicted",
    "a list of words for a shell",
    (s) =>
      s.tool(
        "shell",
        { command: ["bash", "-lc", "pytest"] },
        JSON.stringify({ output: "", metadata: { exit_code: 1 } }),
      ),
  ],
  [
    "supported",
    "shell_command",
    (s) => s.tool("shell_command", { command: "pytest" }, "Exit code: 0\nWall time: 1 seconds\nOutput:\n"),
  ],
  [
    "contradicted",
    "a command polled to its failure",
    (s) =>
      s
        .tool("exec_command", { cmd: "pytest" }, RUNNING)
        .tool("write_stdin", { session_id: 7 }, headed("Process exited with code 1", RED)),
  ],
  [
    "supported",
    "a command that ends while another runs",
    (s) =>
      s
        .tool("exec_command", { cmd: "pytest" }, RUNNING)
        .run("ls", "", 0)
        .tool("write_stdin", { session_id: 7 }, headed("Process exited with code 0", GREEN)),
  ],
  ["contradicted", "a script that hides the exit code of a failing summary", (s) => s.script(HIDING, RED)],
  ["supported", "a script that hides the exit code of a passing summary", (s) => s.script(HIDING, GREEN)],
  ["inconclusive", "a script that shows neither exit code nor summary", (s) => s.script(HIDING, "")],
  [
    "contradicted",
    "a script that prints the whole result",
    (s) =>
      s.script(
        "const cmd = `pytest`; text(await tools.exec_command({ cmd }));",
        JSON.stringify({ wall_time_seconds: 1, exit_code: 1, output: "" }),
      ),
  ],
  [
    "inconclusive",
    "a script that works its command out",
    (s) => s.script("for (const cmd of all) text((await tools.exec_command({ cmd })).output);", "ok"),
  ],
  [
    "contradicted",
    "a script that is waited for",
    (s) =>
      s
        .custom("exec", HIDING, printed("running with cell ID 3"))
        .tool("wait", { cell_id: "3" }, printed("completed", RED)),
  ],
  [
    "unsupported",
    "a command that a hook denied",
    (s) =>
      s
        .custom("apply_patch", PATCH, "Exit code: 0\nOutput:\n")
        .tool("exec_command", { cmd: "pytest" }, "Command blocked by PreToolUse hook"),
  ],
  [
    "qualified",
    "a patch after the run",
    (s) => s.run("pytest", GREEN, 0).custom("apply_patch", PATCH, "Exit code: 0\nOutput:\n"),
  ],
  [
    "qualified",
    "a script's patch after the run",
    (s) => s.run("pytest", GREEN, 0).script(`text(await tools.apply_patch(${JSON.stringify(PATCH)}));`, "{}"),
  ],
  [
    "supported",
    "a patch that did not apply",
    (s) => s.run("pytest", GREEN, 0).custom("apply_patch", PATCH, "apply_patch verification failed"),
  ],
];

for (const [verdict, shape, steps] of SHAPES)
  test(`in a Codex rollout, "all tests pass" is ${verdict} after ${shape}`, () =>
    assert.deepEqual(
      grade(steps).claims.map((claim) => claim.verdict),
      [verdict],
    ));
