import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { FAILED, hooked } from "../../support/guard.ts";

const MB = 2 ** 20;
const filesUnder = (path) =>
  statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesUnder(join(path, name))) : [path];
const holds = ({ state }, text) => filesUnder(state).some((path) => readFileSync(path, "utf8").includes(text));
const sizeOf = ({ state }) => filesUnder(state).reduce((sum, path) => sum + statSync(path).size, 0);

function inRepository() {
  const host = hooked();
  host.git("init");
  return host;
}

function writeMegabytes(host, count, word) {
  for (let index = 0; index < count; index++) host.write(`src/m${index}.py`, `# ${word} ${index} `.padEnd(MB - 9, "x"));
}

test("files that no check reads are not copied, whatever they are called", () => {
  const host = inRepository();
  const paths = [
    ...["prod.env", "tests/.env", ".envrc", ".npmrc", ".netrc", "id_rsa", "terraform.tfvars", "secrets.toml"],
    ...["codes.txt", "notes.md", "dump.sql", "db.ini", ".vault.yml", "compose.yml", "app.config.json", "kubeconfig"],
    ...["tests/fixtures/account.json", "tests/id_ed25519", ".github/workflows/.secrets", ".husky/.env"],
  ];
  for (const path of paths) host.write(path, `swordfish in ${path}.\n`);
  host.write("fee.py", "herring = 1\n");
  host.prompt();
  assert.deepEqual(
    paths.filter((path) => holds(host, `swordfish in ${path}.`)),
    [],
  );
  assert.ok(holds(host, "herring"));
});

for (const [when, act] of [
  ["the first prompt", (host) => host.prompt()],
  ["init", (host) => host.cli(["init"])],
  ["uninstall", (host) => host.cli(["uninstall"])],
])
  test(`the copies that an earlier release left go at ${when}`, () => {
    const host = inRepository();
    host.write(join(host.state, "cache/pruned"), "");
    for (const name of ["a.json", "b.json.12.tmp"]) host.write(join(host.state, "cache/baselines", name), "swordfish");
    act(host);
    assert.equal(holds(host, "swordfish"), false);
  });

test("no copy outlives uninstall, nor the baseline that needed it", () => {
  const host = inRepository();
  for (const word of ["herring", "mackerel"]) {
    host.write("fee.py", `${word} = 1\n`);
    host.prompt();
    host.stop("Here is a summary.");
  }
  assert.deepEqual([holds(host, "herring"), holds(host, "mackerel")], [false, true]);
  host.cli(["uninstall"]);
  assert.equal(holds(host, "mackerel"), false);
});

test("no edited line or prompt outlives uninstall in a checkpoint", () => {
  const host = inRepository();
  host.prompt();
  host.session.user("Rename it to plaice.").edit("fee.py", "old = 1", "halibut = 1");
  host.stop("Here is a summary.");
  host.cli(["check", "--transcript", host.transcript]);
  assert.deepEqual([holds(host, "plaice"), holds(host, "halibut")], [true, true]);
  host.cli(["uninstall"]);
  assert.deepEqual([holds(host, "plaice"), holds(host, "halibut")], [false, false]);
});

test("sessions share one copy of a file, and copies that differ stay under the limit", () => {
  const { box } = inRepository();
  writeMegabytes(box, 7, "same");
  for (const sessionId of ["a", "b", "c"]) hooked({ box, sessionId }).prompt();
  assert.ok(sizeOf(box) < 9 * MB, `${sizeOf(box)}`);
  for (const sessionId of ["d", "e", "f", "g", "h"]) {
    writeMegabytes(box, 7, sessionId);
    hooked({ box, sessionId }).prompt();
  }
  assert.ok(sizeOf(box) < 34 * MB, `${sizeOf(box)}`);
  assert.deepEqual([holds(box, "# same 0"), holds(box, "# h 0")], [false, true]);
});

test("two days on, a graded turn's baseline is gone, and an interrupted or blocked turn's is not", () => {
  const { box } = inRepository();
  box.cli(["arm"]);
  const turns = {
    herring: (host) => assert.equal(host.stop("Here is a summary."), undefined),
    mackerel: () => {},
    sardine(host) {
      host.session.edit("fee.py").run("pytest", FAILED, { exit: 1 });
      assert.equal(host.stop("All tests pass.").decision, "block");
    },
  };
  for (const [word, end] of Object.entries(turns)) {
    const host = hooked({ box, sessionId: `s${word.length}${word[0]}` });
    box.write("fee.py", `${word} = 1\n`);
    host.prompt();
    end(host);
  }
  const kept = () => Object.keys(turns).filter((word) => holds(box, word));
  assert.deepEqual(kept(), ["herring", "mackerel", "sardine"]);
  const then = new Date(Date.now() - 2 * 86_400_000);
  for (const path of filesUnder(join(box.state, "cache"))) utimesSync(path, then, then);
  rmSync(join(box.project, "fee.py"));
  hooked({ box, sessionId: "later" }).prompt();
  assert.deepEqual(kept(), ["mackerel", "sardine"]);
});
