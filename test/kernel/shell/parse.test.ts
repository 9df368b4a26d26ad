import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { readCall } from "../../../src/kernel/evidence/commands/read-call.ts";
import { parseShell } from "../../../src/kernel/shell/parse.ts";
import { stepsOf } from "../../../src/kernel/shell/steps.ts";
import { fuzz } from "../../support/fuzz.ts";

const steps = (text) => stepsOf(parseShell(text), "/srv/shop");
const commands = (text) => steps(text).flatMap(({ argv }) => (argv.length ? argv.join("·") : []));

for (const [text, expected] of [
  ["a b && c || d; e | f", ["a·b", "c", "d", "e", "f"]],
  [`echo 'x && y' "p; q" r\\ s`, ["echo·x && y·p; q·r s"]],
  ["a \\\n  b # c && d\ne", ["a·b", "e"]],
  ["CI=1 NODE_ENV=test npm test 2>&1 >out.log", ["npm·test"]],
  ["cat > f <<'EOF'\npytest && rm x\nEOF\nls", ["cat", "ls"]],
  ["cat <<-A <<B\n\tx\n\tA\ny\nB\nls", ["cat", "ls"]],
  [
    `git commit -m "$(cat <<'EOF'\nIt's done (pytest) "ok"\nEOF\n)" && git push`,
    ["cat", "git·commit·-m·$(…)", "git·push"],
  ],
  ["(cd web && npm test); { a; b; }", ["cd·web", "npm·test", "a", "b"]],
  ["for d in a b; do make -C $d; done", ["make·-C·a", "make·-C·b"]],
  ["for d in a b; do make -C $d || break; done", ["make·-C·$d", "break"]],
  ["while ! ready; do sleep 1; done; go", ["ready", "sleep·1", "go"]],
  ["if a; then b; elif c; then d; else e; fi", ["a", "b", "c", "d", "e"]],
  [`timeout 60 bash -lc "cd api && pytest"`, ["set·-lc", "cd·api", "pytest"]],
  ["echo bash -c pytest", ["echo·bash·-c·pytest"]],
  ["out=$(pytest -q); diff <(a) <(b)", ["pytest·-q", "a", "b", "diff·$(…)·$(…)"]],
  ["T=tests/unit; pytest $T", ["pytest·tests/unit"]],
  ["echo $((1 + 2)) x", ["echo·$((1 + 2))·x"]],
  ["echo 'never closed", ["echo·never closed"]],
]) {
  test(`the commands of ${JSON.stringify(text)}`, () => assert.deepEqual(commands(text), expected));
}

test("cd carries along a chain, but not out of a subshell or a pipe", () => {
  const found = steps("cd api && a; (cd ../web; b); c; cd x | cat; cd - && d").filter(
    ({ argv }) => argv[0].length === 1,
  );
  assert.deepEqual(
    found.map(({ cwd }) => cwd),
    ["/srv/shop/api", "/srv/shop/web", "/srv/shop/api", "/srv/shop"],
  );
});

test("a group's redirect and pipe apply to the commands inside it", () => {
  assert.deepEqual(steps("{ pytest; } > out.log")[0].sink, { to: "file", path: "/srv/shop/out.log", append: false });
  assert.deepEqual(steps("(pytest) 2>&1 | tail -3")[0].pipedTo, [["tail", "-3"]]);
});

const call = (command) =>
  readCall({ command, dialect: "posix", cwd: "/srv/shop", ending: "zero", output: "", seen: "all" }, []);

test("a command past a limit is a named gap, found at once", () => {
  for (const command of [
    "$(".repeat(20_000),
    "(".repeat(20_000),
    "cd a;".repeat(200_000),
    `cat ${"a.b ".repeat(20_000)}`,
    `echo ${"x".repeat(2 ** 20)}`,
  ]) {
    assert.deepEqual(
      call(command).map(({ source }) => source),
      ["limit"],
    );
  }
});

test("long runs of any one token take linear time", () => {
  for (const token of [
    "'",
    '"',
    "\\",
    "`",
    "<<a ",
    "<<a\n",
    "| a ",
    "&& a ",
    "${",
    "$((",
    "a=(",
    "> ",
    ")",
    "#\n",
    "$a",
    " ",
  ]) {
    const started = performance.now();
    call(`pytest ${token.repeat(100_000)}`);
    assert.ok(performance.now() - started < 3000, token);
  }
});

test("no command makes the reader throw or hang", () => {
  const tokens = [
    "pytest",
    "npm test",
    "git commit",
    "sed -i s/a/b/ f.py",
    "echo $?",
    "cd ..",
    "if",
    "then",
    "fi",
    "for",
    "do",
    "done",
    "case",
    "bash -c",
  ];
  const marks = [..."()'\"`\\$|&;<>{}#!=\n ", "&&", "||", "$(", "<<E", "\nE\n", "2>&1", "@'"];
  const command = fc
    .array(fc.oneof(fc.constantFrom(...tokens, ...marks), fc.string()), { maxLength: 40 })
    .map((parts) => parts.join(" "));
  const property = fc.property(
    command,
    fc.constantFrom("posix", "powershell", "powershell-last-program"),
    fc.string(),
    (text, dialect, output) => {
      assert.ok(
        Array.isArray(readCall({ command: text, dialect, cwd: "/srv", ending: "nonzero", output, seen: "all" }, [])),
      );
    },
  );
  fc.assert(property, fuzz());
});
