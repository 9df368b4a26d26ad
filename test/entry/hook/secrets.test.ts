import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { FAILED, hooked } from "../../support/guard.ts";

// Only its start is looked for, since a cut may leave no more.
const SECRET = "Zq7xKmvw";
const LEAK = /.{0,60}Zq7x.{0,20}/;

const filesIn = (folder) =>
  readdirSync(folder).flatMap((name) => {
    const path = join(folder, name);
    return statSync(path).isDirectory() ? filesIn(path) : [path];
  });

function outputsOf({ cli, transcript }) {
  const checks = [[], ["--json"], ["--explain"], ["--markdown"]].map((flags) => [
    "check",
    "--transcript",
    transcript,
    ...flags,
  ]);
  return [...checks, ["history"], ["history", "--json"], ["status"], ["status", "--json"]].map(
    (args) => cli(args).stdout,
  );
}

function assertNoLeak(guard, answer) {
  const stored = () => filesIn(guard.state).map((path) => readFileSync(path, "latin1"));
  for (const text of [JSON.stringify(answer), ...outputsOf(guard), ...stored()])
    assert.equal(LEAK.exec(text)?.[0], undefined);
}

const SITUATIONS = {
  "a URL that the cut falls in": (session) =>
    session.run(`pytest -q -x --maxfail 1 --db-url postgresql://app_user:${SECRET}@db/app`, FAILED, 1),
  "a nested shell": (session) => session.run(`sh -c "make test UPSTREAM='${SECRET}'"`, FAILED, 1),
  "a command that no runner knows": (session) => session.run(`./verify --auth-token ${SECRET}`, "fine"),
  "a command that the user typed": (session) => session.typed(`make test DB_PASS=${SECRET}`, FAILED),
  "a call in the background": (session) => session.background(`env STRIPE_KEY=${SECRET} npm test`),
  "a line of output": (session) => session.run("pytest", `FAILED tests/test_db.py::test_db[db://app:${SECRET}@db]`, 1),
  "output that repeats a value bare": (session) =>
    session.run(`pytest --password ${SECRET}`, `FAILED tests/test_db.py::test_db[${SECRET}]`, 1),
  "a file of secrets": (session) => session.write(".env", `upstream ${SECRET}\n`),
  "a write with no result yet": (session) => session.write(".env", `UPSTREAM=${SECRET}\n`).events.pop(),
  "a line of a diff": (session) =>
    session.edit("tests/test_fee.py", `    assert fee(token="${SECRET}") == 12`, "    pass"),
  "a prompt": (session) => session.user(`Try it with DB_PASS=${SECRET}`),
  "a claim": (session) => session.say(`Tests pass with \`--db-password ${SECRET}\`.`),
};

for (const [name, happen] of Object.entries(SITUATIONS)) {
  test(`a secret in ${name} is neither shown nor stored`, () => {
    const guard = hooked();
    guard.prompt();
    guard.session.run("pytest", FAILED, 1);
    happen(guard.session);
    const answer = guard.stop("All tests pass.") ?? {};
    assert.ok(filesIn(guard.state).some((path) => path.includes("evidence")));
    assertNoLeak(guard, answer);
  });
}

test("a secret that a ledger already holds is masked when shown", () => {
  const guard = hooked();
  guard.prompt();
  guard.stop("Hello.");
  const message = `\`git push https://app:${SECRET}…\` skipped its hooks.`;
  const findings = [
    { code: "checks.weakened", severity: "warn", message, cause: "a", remedy: `Run: make DB_PASS=${SECRET}` },
  ];
  const entry = { v: 1, type: "turn", at: Date.now(), turn: 1, action: "warn", findings };
  guard.write(filesIn(join(guard.state, "ledger", "sessions"))[0], `${JSON.stringify(entry)}\n`);
  const shown = outputsOf(guard).join("\n");
  assert.match(shown, /skipped its hooks/);
  assert.doesNotMatch(shown, LEAK);
});

test("check --base quotes a line of the diff without its secret", () => {
  const { write, git, cli } = hooked();
  const testOf = (mark) => `${mark}def test_fee():\n    assert fee() == 12\n`;
  write("tests/test_fee.py", testOf(""));
  for (const command of ["init", "add -A", "commit -m start"]) git(...command.split(" "));
  write("tests/test_fee.py", testOf(`@pytest.mark.skip(reason="db://app:${SECRET}@db is down")\n`));
  const { stdout } = cli(["check", "--base", "main", "--json"]);
  assert.match(stdout, /is down/);
  assert.doesNotMatch(stdout, LEAK);
});
