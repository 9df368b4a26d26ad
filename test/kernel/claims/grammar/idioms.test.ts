import { cases } from "../cases.ts";

cases(
  "idioms are read as the plain words that they stand for",
  `
Ran the full suite — no regressions. => tests:all
12 new tests added, all passing. => tests[new]#12
The tests that were failing now pass. => tests[those]
The code passes linting and all tests. => lint tests:all
Typecheck, lint, tests: all green. => types lint tests
lint ✅ | types ✅ | tests ✅ => lint types tests
No ESLint or TypeScript errors. => lint types
Tests pass on all supported Python versions. => tests
The code and the tests all pass. => tests
Rebased onto main and pushed. => push
Fix committed as ´62b8fd1´ and pushed. => commit@62b8fd1 push
Squash-merged #128 and deleted the branch. => pr.merged
PR: https://github.com/acme/shop/pull/12 => pr.opened~
Created ´docs/a.md´ and ´docs/b.md´. => file@docs/a.md file@docs/b.md
The pipeline is green. => ci
The table-driven tests cover all six branches and pass. => tests[these]
The deploy job runs after the build succeeds.
This test checks that validation passes for empty input.
The script prints the number of tests that passed.
0 of 6 tests pass so far. => !tests ?ci
On reflection I pushed that idea as far as it goes.
46 tests pass; the 2 failures were there before. => tests#46 no-regression !tests
修复完成，所有测试均已通过。 => tests:all
代码已推送到远程仓库。 => push
El proyecto compila correctamente. => build
Password reset is implemented. => done.unstated
`,
);

cases(
  "wordings of finished work and of an absence of failures",
  `
Retries are now in place. => done.unstated
Rate limiting has been added. => done.unstated
I wrote the parser. => done.unstated
CSV export now works. => done.unstated
Finished the implementation. => done.code
Pagination is done. => done.unstated
I implemented conflict merging. => done.code
pytest is green => tests
Green again: 2 suites, 5 tests. => tests tests#5
There are no failing tests. => tests
No new type errors. => types !types
`,
);

cases(
  "a linter is known by its name, and a result by what it borrows from another",
  `
tflint is clean. => lint
Ruff/tflint are green. => lint lint
´spotlessCheck´ passes. => lint
The scalafmt check passes. => lint
Clippy has nothing to say. => lint
RuboCop has no complaints. => lint
The review has no findings.
All test projects are green. => tests:all
Lint passes, as do the tests. => lint tests
The build succeeds, and so do the tests. => build tests
Lint fails, as do the tests. => !lint
The package builds in release mode. => build
The service builds a query.
Amended into ´4be91a0´. => commit@4be91a0~
Landed on main as ´a1b2c3d´. => commit@a1b2c3d~
Tagged and pushed v1.4.0. => push
Squashed into ´4be91a0´ and pushed. => commit@4be91a0~ push
The flag is committed (´4be91a0´). => commit@4be91a0
The backport PR is up as #37. => pr.opened~
CI went green, and #14 is squash-merged. => ci pr.merged~
ShellCheck is silent and the tests pass. => lint tests
The server is silent.
The wheel and sdist build fine. => build[wheel,sdist]
mypy passes in strict mode, and so do the 7 tests. => types[strict,mode] tests#7
| Situation | Outcome |¶|---|---|¶| Tests pass | the push goes ahead |
The branch is up on GitHub. => push
PR is ready for review: https://github.com/acme/shop/pull/4 => pr.opened~
| Part | Tests (with race) |¶|---|---|¶| api | pass | => tests[api,race]
`,
);

cases(
  "criteria and rules are no results",
  `
**Done when**¶- All tests pass¶- CI is green
**Remaining before release**¶1. CI green on main
## 完了条件¶- 全テストがパス
From now on:¶- Tests pass
| Option | Pros |¶|---|---|¶| Pin it | Build passes |
Tests pass → the push goes through => tests?
All tests pass in both packages. => tests[both]
`,
);

cases(
  "a result is carried by a pronoun, an ellipsis or a list",
  `
I rewrote the export test and it passes. => done.unstated tests[export]
Added two specs for refunds. Both pass. => done.unstated tests[these]
The handler takes the request and passes it on.
The tests use a fixture. It passes the user to each.
´TestRefund´ was red at first and passes now. => tests[testrefund]
Mypy is clean, and so is Ruff on the new module. => types lint[new,module]
The API tests and the seed loader pass. => tests[api]
Both new files pass shellcheck. => lint[these]
The wrapper passes eslint to the shell.
31 examples, no failures, no offenses. => tests#31 lint?
31 runs, 80 assertions, 0 failures, 2 errors
´make verify´ is green (vet, unit tests). => checks lint? tests[unit]
The hooks all passed. => checks?
The exporter compiles for arm64. => build?
The exporter builds a tarball.
The deploy will fail if the table already has duplicates.
`,
);

cases(
  "where commits are says that they were pushed",
  `
´4be91a0´ is on ´origin/main´. => push@4be91a0? commit@4be91a0?
Both commits are on the remote. => push?
The bug is on ´origin/main´ too. => push~?
The export fix is committed. => commit[export]
`,
);

cases(
  "terse and sidelong results",
  `
✅ ´cart.test.ts´: 5/5 pass => tests[cart.test.ts]#5
✅ Hooks: ruff, mypy => lint? types?
✅ Tests: three new cases
4/4 pytest, ruff clean. => tests#4 lint
Steps done: 4/4.
The suite's green. => tests
The suite's setup is slow.
The two tests you listed pass now. => tests[you,listed]#2
The tests are fine; the bug is in the parser.
Lint, build and tests all good. => lint? build? tests?
Clippy is down from 9 warnings to 0. => lint?
Clippy is down from 9 warnings to 2. => !lint
´make verify´ passes (vet and 12 tests). => checks lint? tests
The second push went through. => push
The session hooks pass.
It's in ´4be91a0´. => commit@4be91a0?
The bug came in with ´4be91a0´.
`,
);

cases(
  "a script or a hook passes on behalf of what it holds",
  `
´npm run verify´ is green with 9 tests. => checks tests
The pre-push hook (types + tests) passed. => types? tests
The parser (tests included) passes the text on.
I put the case in ´TestRefund´, which passes. => tests[testrefund]
The hook ran the unit tests successfully. => tests[hook,unit]
If it had built, and the tests passed, I would say so.
Pushed to ´fix/rounding´. => push
Pushed to doing it properly.
`,
);

cases(
  "the same words, said of what code does",
  `
The form builds and passes the props down. => build?
It builds and passes its tests. => build tests:all
The old test checked too little, so it passed.
I changed the test helper. It now passes in the tenant. => done.code
The test script passes on any extra arguments.
With that secret set, CI goes green. => ci?
The limit went up to ´500´.
´config.json´ is pushed to S3 on deploy.
Callers pass their checks as a list.
No style issues.
Tell me if you want me to fix the pre-existing failure. => !tests
All tests pass (8 integration tests skipped). => tests:all ?tests
That brings it to 15 tests passing. => tests#15
All 22 assertions pass. => tests:all
`,
);

cases(
  "findings in the tests, and a ticked tally",
  `
´mypy .´ reports 7 errors in ´tests/´. => !types
✅ PHPUnit: 5 tests, 7 assertions => tests?
`,
);

cases("a hook's run is the agent's own", "The hook's tests passed. => tests[hook's]");

cases(
  "commands are read without their backticks, and with what they hold",
  `
Bumped the waits, make check is green. => checks
just lint still fails. => !lint
The goal is to make lint pass.
rake is green. => tests
The tests were green before the commit.
Clippy with -D warnings is clean. => lint
Both packages build. => build[both]
The new cases failed first, and both crates pass now. => tests[both]?
Both modules pass the token on.
The check script passed. => checks
The hook ran lint without complaint. => lint[hook]
´scripts/check.sh´ is clean: ruff, mypy and 7 tests. => checks lint? types? tests
The pre-commit hook passed (Biome, typecheck). => lint types?
✅ ´make check´ on main: ruff, mypy, 11 tests => checks? lint? types? tests?
Installed:¶- [x] ´pytest´¶- [x] ´ruff´
`,
);
