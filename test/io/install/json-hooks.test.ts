import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { HOOKS_FORMAT, ownEntry, SHARED_ENTRY, WIRED_EVENTS } from "../../../src/hosts/claude-code/install/entries.ts";
import { entryOf, isFromInit, listEntries } from "../../../src/io/install/hook-entry.ts";
import { editJsonHooks, parseSettings } from "../../../src/io/install/json-hooks.ts";
import { UsageError } from "../../../src/kernel/model/usage-error.ts";
import { firstExtension } from "../../../src/kernel/text/jsonc.ts";
import { applied, spliceBetween } from "../../../src/kernel/text/jsonc-edit.ts";
import { isOlder } from "../../../src/kernel/text/versions.ts";
import { fuzz } from "../../support/fuzz.ts";
import { wire } from "../../support/wiring.ts";

const ENTRY = ownEntry("/it's $state/bin/smelltest.cjs", "linux");
const read = (text) => parseSettings(HOOKS_FORMAT, text);
const unwire = editJsonHooks(HOOKS_FORMAT, () => ENTRY).remove;
const entriesFor = (settings, event) => listEntries(settings.hooks?.[event]);
const OURS = { hooks: [{ type: "command", ...ENTRY, timeout: 30 }] };
const theirs = (command) => ({ hooks: [{ type: "command", command }] });
const SETTINGS = { z: 1, hooks: { Stop: [theirs("say done")], PreToolUse: [theirs("audit")] }, a: [] };
const oursIn = (text) => WIRED_EVENTS.map((event) => entriesFor(read(text), event).filter(isFromInit));

for (const [name, indent, lineEnd] of [
  ["two spaces", 2, "\n"],
  ["four spaces and CRLF", 4, "\r\n"],
  ["tabs", "\t", "\n"],
  ["one line", 0, "\n"],
]) {
  test(`settings laid out with ${name} gain the hooks in that same layout`, () => {
    const saved = (value) => `${JSON.stringify(value, null, indent)}\n`.replaceAll("\n", lineEnd);
    const { Stop, PreToolUse } = SETTINGS.hooks;
    const hooks = { Stop: [...Stop, OURS], PreToolUse, UserPromptSubmit: [OURS], PostToolBatch: [OURS] };
    assert.equal(wire(saved(SETTINGS), ENTRY), saved({ ...SETTINGS, hooks }));
    assert.equal(unwire(wire(saved(SETTINGS), ENTRY)), saved(SETTINGS));
  });
}

test("an entry from an earlier install is replaced, and one that is current keeps the user's timeout", () => {
  const moved = wire(wire("", ownEntry("C:\\old\\bin\\smelltest.cjs", "win32")), ENTRY);
  assert.deepEqual(JSON.parse(moved), JSON.parse(wire("", ENTRY)));
  const patient = moved.replaceAll('"timeout": 30', '"timeout": 90');
  assert.equal(wire(patient, ENTRY), patient);
});

test("a hook that the user wrote stays, even in our group or with our name in it", () => {
  const mine = [theirs("smelltest hook").hooks[0], { command: "node", args: ["tools/smelltest.cjs", "hook"] }];
  const text = JSON.stringify({ hooks: { Stop: [{ matcher: "", hooks: [OURS.hooks[0], ...mine] }] } });
  assert.deepEqual(JSON.parse(unwire(text)), { hooks: { Stop: [{ matcher: "", hooks: mine }] } });
});

test("a comment written beside our hook outlives it", () => {
  const group = JSON.stringify(OURS);
  const text = `{"hooks": {"Stop": [ // first\n${group}, // second\n${JSON.stringify(theirs("x"))}]}}`;
  assert.match(unwire(text), /\/\/ first\n.*\/\/ second\n/);
  assert.deepEqual(read(unwire(text)), { hooks: { Stop: [theirs("x")] } });
});

test("of two keys with one name, the one that a reader keeps is wired", () => {
  assert.deepEqual(oursIn(wire('{"hooks": {"Stop": []}, "hooks": {}}', ENTRY)), Array(3).fill([entryOf(ENTRY)]));
});

test("settings that cannot take hooks are refused, with the reason", () => {
  const cases = {
    '{\n"a" 1}': /line 2/,
    "[]": /an object/,
    '{"hooks":[]}': /"hooks"/,
    '{"hooks":{"Stop":{}}}': /Stop/,
  };
  for (const [text, reason] of Object.entries(cases))
    assert.throws(
      () => wire(text, ENTRY),
      (error) => error instanceof UsageError && reason.test(error.message),
    );
});

test("comments and trailing commas are found by line, but not inside strings", () => {
  assert.equal(firstExtension('{"url": "https://a/*,}"}'), undefined);
  assert.equal(firstExtension('{\n"a": 1 // one\n}'), "a comment on line 2");
  assert.equal(firstExtension('{\n"a": [\n1,\n]}'), "a trailing comma on line 3");
});

test("versions compare by number, part by part", () => {
  const versions = ["1.9.999", "2.1.50", "2.1.138", "2.1.139", "2.1.1000", "2.2.0", "10.0.0"];
  assert.deepEqual(
    versions.filter((version) => isOlder(version, "2.1.139")),
    ["1.9.999", "2.1.50", "2.1.138"],
  );
});

/** Writes a value with blanks, comments and trailing commas wherever they may go. */
function scrawl(value, next) {
  const gap = () => ["", "", " ", "\n", "\r\n\t", "/* ] , */", '// "}\n'][next() % 7];
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const label = (key) => (isList ? "" : `${JSON.stringify(key)}${gap()}:${gap()}`);
  const items = Object.entries(value).map(([key, item]) => gap() + label(key) + scrawl(item, next) + gap());
  const body = items.join(",") + (items.length > 0 && next() % 4 === 0 ? "," : "") + gap();
  return isList ? `[${body}]` : `{${body}}`;
}

test("any settings gain each hook once, lose nothing, and can be restored to the byte", () => {
  const groups = fc.array(fc.string().map(theirs), { maxLength: 2 });
  const hooks = fc.record({ Stop: groups, Other: groups, PostToolBatch: groups }, { requiredKeys: [] });
  const settings = fc.record({ env: fc.jsonValue({ maxDepth: 2 }), hooks, last: fc.string() }, { requiredKeys: [] });
  const choices = fc.infiniteStream(fc.nat());
  const property = fc.property(settings, choices, fc.constantFrom(ENTRY, SHARED_ENTRY), (value, stream, entry) => {
    const text = scrawl(value, () => stream.next().value);
    const wired = wire(text, entry);
    assert.deepEqual(oursIn(wired), Array(3).fill([entryOf(entry)]));
    assert.equal(wire(wired, entry), wired);
    // Wiring only inserts, so the original is a subsequence of the result.
    assert.equal(
      [...wired].reduce((at, each) => at + (text.startsWith(each, at) ? each.length : 0), 0),
      text.length,
    );
    const bare = unwire(wired);
    for (const event of [...WIRED_EVENTS, "Other"])
      assert.deepEqual(entriesFor(read(bare), event), entriesFor(read(text), event));
    assert.deepEqual({ ...read(bare), hooks: 0 }, { ...read(text), hooks: 0 });
    assert.equal(applied(bare, spliceBetween(bare, text)), text);
  });
  fc.assert(property, fuzz(500));
});
