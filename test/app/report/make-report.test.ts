import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { situations } from "../../../eval/cases.ts";
import { chooseFindings, makeReport, recordTurns } from "../../../src/app/report/make-report.ts";
import { reviewSession } from "../../../src/app/review/session.ts";
import { recogniseHost } from "../../../src/app/sessions/recognise.ts";
import { DEFAULTS as config } from "../../../src/kernel/config/config.ts";
import { tempDir } from "../../support/sandbox.ts";

test("every scripted situation that calls for a warning has a small report that replays", () => {
  const path = join(tempDir(), "session.jsonl");
  const cases = ["situations", "untidy-situations"].flatMap(situations).filter(({ expect }) => expect === "warning");
  const reports = cases.flatMap(({ name, session }) => {
    writeFileSync(path, session.jsonl());
    const host = recogniseHost(path);
    const { findings: all } = reviewSession({ host, transcript: path, config });
    if (all.length === 0) return [];
    const findings = chooseFindings(all);
    const recording = recordTurns({ host, path }, findings[0].turn, config);
    return { name, ...makeReport({ recording, findings, config, host: host.id, homes: [] }) };
  });
  assert.ok(reports.length > 40, `only ${reports.length} situations`);
  const faulty = reports.filter(({ replays, lines }) => !replays || lines.join("\n").length > 2000);
  assert.deepEqual(faulty, []);
});
