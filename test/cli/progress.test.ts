import assert from "node:assert/strict";
import { test } from "node:test";
import { showProgress } from "../../src/cli/progress.ts";

process.env.TERM = "xterm";

/** What a scan of a large session and a small one writes, when each takes `ms` in each pass. */
function scan(context, ms, terminal) {
  let now = 0;
  context.mock.method(Date, "now", () => now);
  const [sessions, written] = [[{ size: 300 }, { size: 100 }], []];
  const { onProgress, clear } = showProgress(sessions, { ...terminal, write: (text) => written.push(text) });
  for (const pass of ["Reading", "Pricing"])
    for (const session of sessions) {
      onProgress(pass, session);
      now += ms;
    }
  clear();
  return written;
}

test("a long scan shows each pass by the bytes read, and leaves the line blank", (context) => {
  assert.deepEqual(
    scan(context, 500, { isTTY: true, columns: 80 }).map((text) => text.trim()),
    [
      "████████████░░░░ Reading session 2 of 2…",
      "░░░░░░░░░░░░░░░░ Pricing session 1 of 2…",
      "████████████░░░░ Pricing session 2 of 2…",
      "",
    ],
  );
});

test("a short scan shows nothing, and nor does a long one outside a terminal", (context) => {
  assert.deepEqual([scan(context, 10, { isTTY: true }), scan(context, 500, {})], [[], []]);
});

test("the line does not wrap in a narrow terminal", (context) => {
  const widths = scan(context, 500, { isTTY: true, columns: 30 }).map((text) => text.replaceAll("\r", "").length);
  assert.deepEqual(widths, [29, 29, 29, 29]);
});
