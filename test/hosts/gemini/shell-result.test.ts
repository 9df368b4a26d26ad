import assert from "node:assert/strict";
import { test } from "node:test";
import { readShellResult } from "../../../src/hosts/gemini/transcript/shell-result.ts";
import { wrapShellOutput as wrap } from "../../support/gemini-rows.ts";

const old = (output, code, signal = "(none)") =>
  `Command: make\nDirectory: (root)\nOutput: ${output}\nError: (none)\nExit Code: ${code}\nSignal: ${signal}\nBackground PIDs: (none)\nProcess Group PGID: 7`;
const ECHOED = "Exit Code: 1";
const LARGE = "Output too large. Showing first 8,000 and last 32,000 characters. For full output see: /x.txt\n";

const CASES = {
  "no exit code is a success": [wrap("ok"), "ok", "zero", "ok"],
  "an exit code is a failure": [wrap("bad", "Exit Code: 2"), "bad", "nonzero", "bad"],
  "no output is empty": [wrap("", "Exit Code: 1"), "Command exited with code: 1", "nonzero", ""],
  "a signal cuts it short": [wrap("", "Signal: 9"), "Command terminated by signal: 9", "cut", ""],
  "an exit code that it printed itself is output": [wrap(ECHOED), ECHOED, "zero", ECHOED],
  "an exit code that it printed in a terminal is output": [
    wrap(ECHOED),
    [[{ text: "Exit " }, { text: "Code: 1  " }], []],
    "zero",
    ECHOED,
  ],
  "the client's exit code counts after a printed one": [wrap(ECHOED, ECHOED), ECHOED, "nonzero", ECHOED],
  "a child left running hides no exit code": [wrap("x", "Exit Code: 3", "Background PIDs: 8"), "x", "nonzero", "x"],
  "a large output keeps its exit code": [LARGE + wrap("x", "Exit Code: 3"), "x", "nonzero", "x"],
  "a model's summary of the output has no status": ["The tests ran.", "", "unknown", "The tests ran."],
  "a timeout cuts it short": [
    "Command was automatically cancelled because it exceeded the timeout. Below is the output:\nx",
    "",
    "cut",
    "x",
  ],
  "the background has no result yet": ["Command moved to background (PID: 9). Output hidden.", "", "background", ""],
  "an older client's 0 is a success": [old("ok", 0, 0), "ok", "zero", "ok"],
  "an older client's 1 is a failure": [old("bad", 1), "bad", "nonzero", "bad"],
  "an older client's signal cuts it short": [old("(empty)", "(none)", "SIGTERM"), "", "cut", ""],
};

for (const [name, [response, display, ...expected]] of Object.entries(CASES)) {
  test(`for a command in Gemini CLI, ${name}`, () => {
    const { ending, output } = readShellResult(response, display);
    assert.deepEqual([ending, output], expected);
  });
}
