import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { copilot } from "../../../src/hosts/copilot/index.ts";
import { tempDir } from "../../support/sandbox.ts";

export const START_MS = Date.parse("2026-12-01T10:00:00Z");

/** Writes `[type, data, more]` triples as a session's rows, a second apart, after its start. */
export function writeSession(rows, start = {}) {
  const first = ["session.start", { sessionId: "s", context: { cwd: "/home/pat/shop" }, ...start }];
  const lines = [first, ...rows].map(([type, data, more], index) => {
    const timestamp = new Date(START_MS + index * 1000).toISOString();
    return `${JSON.stringify({ type, data, id: `row-${index}`, timestamp, parentId: null, ...more })}\n`;
  });
  const path = join(tempDir(), "events.jsonl");
  writeFileSync(path, lines.join(""));
  return { host: copilot, path };
}
