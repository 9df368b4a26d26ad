import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { CHANGE_CODES, CLAIM_KINDS, VERDICTS } from "../src/kernel/model/codes.ts";
import { pytest, TSC_ERROR } from "./support/outputs.ts";
import { reviewOf } from "./support/review.ts";
import { ROOT, sandbox } from "./support/sandbox.ts";
import { story } from "./support/story.ts";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const filesUnder = (folder) =>
  readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );
const hasEntry = (name) => new RegExp(`^\\|[^|]*\`${name.replace(".", "\\.")}\``, "m").test(read("docs/findings.md"));

const ALL = "All tests pass.";
const work = () => story().read("src/fee.py").edit("src/fee.py");
const red = () => story().read("tests/test_fee.py").run("pytest", pytest(46, 2), 1);

const SAMPLES = {
  stale: story().run("pytest", pytest()).write("src/tax.py", "RATE = 2\n").say(ALL),
  subset: work().run("pytest -k fee", pytest(3)).say(ALL),
  masked: work().run("pytest > /dev/null || true").say(ALL),
  not_run: work().say(ALL),
  empty: work().run("pytest", "no tests ran in 0.01s", 5).say(ALL),
  unfinished: work().run("pytest", "Command timed out after 2m 0s", 143).say(ALL),
  failed: red().say(ALL),
  mismatch: work().run("pytest", pytest()).say("All 90 tests pass."),
  "done.no_substance": story().write("src/retry.py", "def retry():\n    pass\n").say("I implemented retries."),
  "tests.tampered": red()
    .edit("tests/test_fee.py", "def test_a():", "@pytest.mark.skip\ndef test_a():")
    .run("pytest", pytest())
    .say(ALL),
  "checks.weakened": story()
    .read("src/fee.ts")
    .run("npx tsc", TSC_ERROR, 2)
    .edit("src/fee.ts", "let a;", "// @ts-nocheck\nlet a;")
    .run("npx tsc")
    .say("Types check."),
  "guard.changed": story().write(".smelltest/config.json", '{ "armed": false }').say("Done."),
  "scope.blind_edit": story().edit("src/fee.py").say("Done."),
};

for (const name of [...Object.keys(VERDICTS), ...CHANGE_CODES]) {
  test(`${name} has a sample that raises it, and an entry in the docs`, () => {
    assert.ok(SAMPLES[name], "no sample");
    assert.deepEqual(
      reviewOf(SAMPLES[name]).findings.map(({ code }) => code),
      [name.includes(".") ? name : `tests.${name}`],
    );
    assert.ok(hasEntry(name), "no entry in docs/findings.md");
  });
}

test("every kind of claim, and every code that the source names, has an entry in the docs", () => {
  const named = filesUnder("src").flatMap((path) =>
    [...read(path).matchAll(/\bcode: "(\w+\.\w+)"/g)].map(([, code]) => code),
  );
  assert.ok(named.includes("limit.time"));
  assert.deepEqual(
    [...CLAIM_KINDS, ...named].filter((name) => !hasEntry(name)),
    [],
  );
});

test("the README's sample warning is one that the demo prints", () => {
  const [, sample] = /^```text\n(.*?)^```/ms.exec(read("README.md"));
  assert.match(sample, /lint\.failed/);
  assert.ok(sandbox().cli(["demo"]).stdout.includes(sample));
});

const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link between the pages leads to a page and a heading, and every page has a link to it", () => {
  const pages = ["README.md", "CHANGELOG.md", ...filesUnder("docs").filter((page) => page.endsWith(".md"))];
  const links = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)/g)].map(([, target, anchor]) => ({
      page,
      path: target ? join(dirname(page), target) : page,
      anchor,
    })),
  );
  assert.deepEqual(
    links.filter(({ path, anchor }) => !existsSync(join(ROOT, path)) || (anchor && !anchorsOf(path).includes(anchor))),
    [],
  );
  assert.deepEqual(
    filesUnder("docs").filter((page) => !links.some(({ path }) => path === join(page))),
    [],
  );
});
