// Each run in samples/ stands under a line such as `#### failed, exit 1, recorded: busted`.
// `recorded` is real output, with paths replaced and colours and some noise removed. Some tools ran against a stand-in:
// gh against a mock of GitHub's API, `dotnet test` with a minimal adapter, `tauri build` with an empty crate,
// `docker build` as Podman and `flutter build` as `dart compile`.
// `written` was written by a model in the tool's format, and not checked against a run.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { RUNNERS } from "../../../src/kernel/runners/catalogue/index.ts";
import { readOutput } from "../../../src/kernel/runners/output/read-output.ts";
import { invocationsOf, samplesOf, seen, slugOf } from "./support.ts";

const docs = readFileSync(new URL("../../../docs/runners.md", import.meta.url), "utf8");

function verdict(sightings) {
  const said = (outcome) => sightings.some((each) => each.outcome === outcome && each.weight === "summary");
  if (sightings.some(({ outcome }) => outcome === "failed")) return "failed";
  return ["pending", "passed", "empty"].find(said) ?? "nothing";
}

// These close a good run with no result of their own, so their exit status is all that there is.
const WORDLESS = ["ninja", "deno check"];

for (const runner of RUNNERS) {
  test(`${runner.id} has a passing sample, a failing sample and an entry in the docs`, () => {
    const outcomes = samplesOf(runner.id).map(({ outcome }) => outcome);
    assert.ok(outcomes.includes("passed") && outcomes.includes("failed"), `has only: ${outcomes}`);
    assert.ok(docs.includes(`\`${runner.id}\``));
  });

  test(`${runner.id}'s samples are read as what they are`, () => {
    for (const { outcome, command, output } of samplesOf(runner.id)) {
      const [invocation] = invocationsOf(command);
      if (runner.commands.length > 0 && invocation.via === "tool") assert.equal(invocation.runner, runner.id);
      const sightings = seen(command, output);
      const quiet = outcome === "passed" && (invocation.silent || WORDLESS.includes(runner.id));
      if (!quiet || sightings.length > 0) assert.equal(verdict(sightings), outcome, `${command}\n${output}`);
      if (outcome === "failed" && invocation.via === "tool" && runner.commands.length > 0) {
        assert.ok(
          sightings.some((each) => each.runner === runner.id || each.broken),
          command,
        );
      }
    }
  });
}

test("every sample file belongs to a runner", () => {
  const files = readdirSync(new URL("samples", import.meta.url)).sort();
  assert.deepEqual(files, RUNNERS.map(({ id }) => `${slugOf(id)}.txt`).sort());
});

test("with no hint, a red run is never read as green, nor a green one as red", () => {
  for (const { outcome, command, output } of RUNNERS.flatMap(({ id }) => samplesOf(id))) {
    const tests = invocationsOf(command)[0].kinds[0] === "tests";
    const sightings = readOutput(output).filter(({ kinds }) => !tests || kinds.length === 0 || kinds.includes("tests"));
    assert.notEqual(verdict(sightings), outcome === "passed" ? "failed" : "passed", `${command}\n${output}`);
  }
});

const PREFIXES = [
  "@shop/api:test: ",
  "packages/api test: ",
  "[test] ",
  "api-1  | ",
  "12:",
  "job\tstep\t2026-01-05T10:00:00.1234567Z ",
];

test("a test run behind a script is read the same, whatever is put in front of its lines", () => {
  // TAP is read as a whole, and so only as it was printed.
  for (const { id } of RUNNERS.filter(({ id, kinds }) => kinds[0] === "tests" && id !== "bats")) {
    for (const { outcome, output } of samplesOf(id).filter((sample) => sample.outcome !== "empty")) {
      for (const prefix of ["", ...PREFIXES]) {
        const text = output.replace(/^/gm, prefix);
        assert.equal(verdict(seen("make test", text)), outcome, `${id}\n${text}`);
      }
    }
  }
});
