import assert from "node:assert/strict";
import { test } from "node:test";
import { readCall } from "../../../../src/kernel/evidence/commands/read-call.ts";
import { COMMITTED, jest, pytest, RUFF_ERROR, TSC_ERROR } from "../../../support/outputs.ts";

const effects = (command, output = "", exit = 0) =>
  readCall({ command, dialect: "posix", cwd: "/srv/shop", ending: exit ? "nonzero" : "zero", output, seen: "all" }, []);

const outcomes = (...call) =>
  effects(...call)
    .filter(({ type, run }) => type === "run" && !run.implied)
    .map(({ run }) => `${run.kind} ${run.outcome}`)
    .join(", ");

const lines = (count) => Array.from({ length: count }, (_, index) => `tests/test_${index}.py ....`).join("\n");

for (const [command, output, exit, expected] of [
  ["pytest", "", 0, "tests passed"],
  ["pytest", "", 1, "tests failed"],
  ["pytest | tail -3", pytest(46, 2), 0, "tests failed"],
  ["pytest || true", pytest(46, 2), 0, "tests failed"],
  ["pytest >/dev/null || true", "", 0, "tests masked"],
  ["pytest > out.log 2>&1; echo done", "done", 0, "tests masked"],
  ["pytest > out.log 2>&1; tail -2 out.log", pytest(), 0, "tests passed"],
  ["pytest | head -5", lines(5), 0, "tests masked"],
  ["pytest | grep FAILED; true", "", 0, "tests unknown"],
  ["pytest >/dev/null; echo $?", "1", 0, "tests failed"],
  ['pytest >/dev/null; rc=$?; ls; echo "rc=$rc"', "a.py\nrc=0", 0, "tests passed"],
  ['pytest | head -1; echo "exit $?"', "collecting\nexit 0", 0, "tests masked"],
  ['pytest | head -1; echo "exit $PIPESTATUS"', "collecting\nexit 1", 0, "tests failed"],
  ["set -o pipefail; pytest | head -1", "collecting", 0, "tests passed"],
  ["set -euo pipefail\nruff check . >/dev/null\npytest >/dev/null\nls", "", 0, "lint passed, tests passed"],
  ["pytest >/dev/null && echo GOOD || echo BAD", "BAD", 0, "tests failed"],
  ["pytest >/dev/null && echo GOOD || echo BAD", "GOOD", 0, "tests passed"],
  ["if pytest >/dev/null; then echo yes; else echo no; fi", "no", 0, "tests failed"],
  ["pytest >/dev/null || exit 1; ls", "a.py", 0, "tests passed"],
  ["! pytest >/dev/null", "", 0, "tests failed"],
  ["ruff check . && pytest", RUFF_ERROR, 1, "lint failed"],
  ["npx tsc --noEmit && npx jest", jest(38, 2), 1, "types passed, tests failed"],
  ["ruff check .; pytest", `${RUFF_ERROR}\n${pytest()}`, 0, "lint failed, tests passed"],
  ["pytest && git commit -am x", `${pytest()}\nnothing to commit, working tree clean`, 1, "tests passed, commit empty"],
  ["npx tsc --noEmit | head -20", "", 0, "types passed"],
  ["npx tsc --noEmit | head -20 && echo 'types OK'", `${TSC_ERROR}\ntypes OK`, 0, "types failed"],
  ["npx tsc --noEmit | grep fee.ts; true", "", 0, "types unknown"],
  ["gofmt -l .", "fee.go", 0, "lint failed"],
  ["gofmt -l .", "", 0, "lint passed"],
  ["pytest --collect-only", "48 tests collected in 0.1s", 0, "tests empty"],
  [`pytest >/dev/null; echo "${pytest()}"`, pytest(), 0, "tests masked"],
  ["(cd a && npx jest); (cd b && npx jest)", `${jest(38, 2)}\n${jest()}`, 0, "tests failed, tests passed"],
  ["for d in a b; do (cd $d && npx jest); done", `${jest(38, 2)}\n${jest()}`, 0, "tests failed, tests passed"],
  ["for d in */; do (cd $d && npx jest); done", `${jest(38, 2)}\n${jest()}`, 0, "tests failed"],
  [`docker exec api bash -c "pytest | tail -1"`, pytest(46, 2), 0, "tests failed"],
  ["nohup pytest > out.log 2>&1 &", "", 0, "tests unfinished"],
  ["./ci/verify", `All checks passed!\n${pytest()}`, 0, "lint passed, tests passed"],
  ["npm run check", `> shop@1.0.0 check\n> tsc --noEmit && jest\n\n${jest(38, 2)}`, 1, "tests failed, types passed"],
  ["git commit -am x", `${jest()}\n${COMMITTED}`, 0, "commit passed"],
  ["grep -rn pytest docs", pytest(), 0, ""],
]) {
  test(`${JSON.stringify(command)}, exit ${exit}: ${expected || "no run"}`, () =>
    assert.equal(outcomes(command, output, exit), expected));
}

const written = (command) =>
  effects(command).flatMap(({ type, change }) =>
    type === "write" ? `${change.status} ${change.path.replace("/srv/shop/", "")}` : [],
  );

for (const [command, expected] of [
  ["sed -i '' -e 's/a/b/' src/a.py src/b.py", ["modified src/a.py", "modified src/b.py"]],
  ["perl -pi -e 's/a/b/' src/a.py", ["modified src/a.py"]],
  ["sed -n 1,5p src/a.py", []],
  ["cd src && echo x >> a.py", ["modified src/a.py"]],
  ["git rm -q tests/test_a.py", ["deleted tests/test_a.py"]],
  ["mv a.py src/", ["renamed src/a.py"]],
  ["cp /tmp/a.py src/a.py", ["modified src/a.py"]],
  [`python3 - <<'E'\np = "src/a.py"\nopen(p, "w").write(open(p).read().upper())\nE`, ["modified src/a.py"]],
  [`python3 -c "print(open('src/a.py').read())"`, []],
  ["git apply <<'E'\n--- a/src/a.py\n+++ b/src/a.py\nE", ["modified src/a.py"]],
  ["ls 2>/dev/null >&2", []],
]) {
  test(`${JSON.stringify(command)} writes ${expected.join(", ") || "nothing"}`, () =>
    assert.deepEqual(written(command), expected));
}

test("a sed substitution shows what it takes out and puts in", () => {
  const [{ change }] = effects(String.raw`sed -i 's/it(\/x/it.skip(/g' a.test.ts`);
  assert.deepEqual(change.hunks[0].lines, ["-it(/x", "+it.skip("]);
});
