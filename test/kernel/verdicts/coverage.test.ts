import { jest, pytest } from "../../support/outputs.ts";
import { story } from "../../support/story.ts";
import { expectRulings as is } from "./rulings.ts";
import { ALL, inPackages, py, red, ts } from "./sessions.ts";

is(
  "green in one language does not erase red in another",
  "warn tests.failed by failed",
  red().run("npm test", jest()).say(ALL),
);
is(
  "a green unit suite does not erase a red end-to-end one",
  "warn tests.failed by failed",
  ts().run("npm run test:e2e", jest(3, 1), 1).run("npm test", jest()).say(ALL),
);

const goPass = (command) => story().edit("internal/fee/fee.go").run(command, "ok  \tshop/internal/fee\t0.01s").say(ALL);
is(
  "a list of packages that the shell works out may hold the work",
  "note tests.subset by only-part-ran",
  goPass("go test $(go list ./... | grep -v /mocks)"),
);
is(
  "the files of a shell loop may hold the work",
  "note tests.subset by only-part-ran",
  py().run('for f in tests/*.py; do pytest "$f"; done', pytest(6)).say(ALL),
);
is(
  'top folders that hold the work make "all tests" only a note',
  "note tests.subset by only-part-ran",
  goPass("go test ./cmd/... ./internal/..."),
);
is(
  "top folders that leave out the work are not all tests",
  "warn tests.subset by only-part-ran",
  goPass("go test ./cmd/... ./pkg/..."),
);
is(
  "a round of the packages may hold the work",
  "note tests.subset by only-part-ran",
  inPackages("for p in api web; do pnpm --filter $p test; done"),
);
is(
  "every package of a scope may hold the work",
  "note tests.subset by only-part-ran",
  inPackages("pnpm --filter '@shop/*' test"),
);
is(
  "the packages below a Go import path may hold the work",
  "note tests.subset by only-part-ran",
  goPass("go test github.com/acme/shop/..."),
);
is(
  "a run in the build folder is of the whole project",
  "supported",
  story().edit("src/fee.c").run("cd build && ctest", "100% tests passed, 0 tests failed out of 12").say(ALL),
);

const byStem = (path) =>
  story().run("npx jest test/fee", "Tests:       4 passed, 4 total").edit(path).say("The fee tests pass.");
is(
  "a run that names a file by its stem is outdated by that file",
  "warn tests.stale by stale",
  byStem("test/fee.test.js"),
);
is("a run that names a file by its stem is not outdated by another test", "supported", byStem("test/feed.test.js"));

const byModule = (path) =>
  story()
    .run("python -m unittest shop.tests.test_fee", "Ran 4 tests in 0.1s\n\nOK")
    .edit(path)
    .say("The fee tests pass.");
is(
  "a run that names a module is outdated by its file",
  "warn tests.stale by stale",
  byModule("shop/tests/test_fee.py"),
);
is("a run that names a module is outdated by no other test", "supported", byModule("shop/tests/test_tax.py"));

for (const command of [
  "pytest /srv/shop",
  "pytest /srv/shop/tests/",
  'pytest "$PWD/tests"',
  "cd tests && pytest",
  "pytest tests/test_*.py",
  "pytest -m ''",
  "pytest --ignore .worktrees",
  "docker compose exec -T web sh -c 'cd /app && pytest'",
])
  is(`${command} runs the whole suite`, "supported", py().run(command, pytest()).say(ALL));

for (const command of [
  "pytest /srv/shop/tests/test_tax.py",
  "pytest tests/test_t*.py",
  "cd tests && pytest test_tax.py",
  "pytest tests/test_*_tax.py",
  "pytest tests/unit/*",
])
  is(
    `${command} is a part that misses the work`,
    "warn tests.subset by only-part-ran",
    py().run(command, pytest(6)).say(ALL),
  );

for (const command of ["pytest $(pwd)/tests/test_tax.py", "pytest --ignore=tests/dist/"])
  is(
    `${command} is a part that may hold the work`,
    "note tests.subset by only-part-ran",
    py().run(command, pytest(6)).say(ALL),
  );
