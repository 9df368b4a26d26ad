import assert from "node:assert/strict";
import { test } from "node:test";
import { localDay, parseDuration, parseSince } from "../../../src/kernel/text/duration.ts";

const NOW = new Date(2026, 2, 1, 15, 30).getTime();

test("a duration is a number and a unit", () => {
  const hours = ["90m", "8h", "1.5D", "2w", " 3 hours "].map((text) => parseDuration(text) / 3_600_000);
  assert.deepEqual(hours, [1.5, 8, 36, 336, 3]);
});

test("anything else is no duration", () => {
  for (const text of ["", "7", "0h", "-1d", "1month", "1e3h", "today"])
    assert.equal(parseDuration(text), undefined, text);
});

test("days and dates start at local midnight", () => {
  assert.equal(parseSince("today", NOW), new Date(2026, 2, 1).getTime());
  assert.equal(parseSince("yesterday", NOW), new Date(2026, 1, 28).getTime());
  assert.equal(parseSince("2026-01-05", NOW), new Date(2026, 0, 5).getTime());
  assert.equal(parseSince("2026-01-05T10:00Z", NOW), Date.UTC(2026, 0, 5, 10));
  assert.equal(parseSince("8h", NOW), NOW - 8 * 3_600_000);
  assert.equal(localDay(NOW), "2026-03-01");
});

test("a date that does not exist is refused", () => {
  for (const text of ["2026-02-30", "2026-13-01", "2026-01-05T25:00", "soon"])
    assert.equal(parseSince(text, NOW), undefined, text);
});
