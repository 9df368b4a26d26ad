import { cases } from "./cases.ts";

cases(
  "results of checks, with their scope and count",
  `
All tests pass. => tests:all
Tests still pass after the fix. => tests
All 12 auth tests pass. => tests[auth]#12
The 6 tests in test_auth pass. => tests[test_auth]#6
Both tests pass. => tests[both]#2
Tests pass for the parser package. => tests[parser]
Unit and integration tests pass. => tests[unit,integration]
All 11 existing and 3 new tests pass. => tests[new]
All tests pass (12 new). => tests:all
All tests pass (1,204/1,204). => tests:all#1204
400+ tests pass. => tests
About 90 tests pass. => tests
All 9 test suites pass. => tests:all
48/48 passing. => tests#48
Full suite 31/31 green. => tests:all#31
Added 5 tests, all passing. => done.unstated tests[new]#5
Backend: 40 tests pass. => tests[backend]#40
Build, lint and tests all pass. => build lint tests
Both lint and tests pass. => lint tests
All jobs pass: lint, typecheck and build. => lint types build
All tests pass, let me know if you want more. => tests:all
All tests pass with no breaking changes. => tests:all
It compiles. => build
Lint, tests and knip pass. => lint tests
The fix passes all 40 existing tests. => tests:all#40
I ran the tests and they all pass. => tests:all
I can confirm all tests pass. => tests:all
Tests ✅ Lint ✅ Build ✅ => tests lint build
All checks are green on the PR. => ci[pr]
´devtools::test()´ passes. => tests[devtools::test()]
Solution builds with 0 warnings and 0 errors. => build
The 3 failing tests now pass. => tests[failing]#3
All 20 tests across 3 files pass. => tests:all#20
No type errors. => types
Clean build. => build
All green. => checks:all
CI is green. => ci
´npm test´ passes. => tests
´tsc --noEmit´ is clean. => types
´make check´ passes. => checks
´cargo clippy´ reports no warnings. => lint
cargo test passes. => tests
RSpec: 212 examples, 0 failures. => tests#212
RuboCop reports no offenses. => lint
´mvn test´: Tests run: 42, Failures: 0, Errors: 0 => tests
´./gradlew build´ succeeds. => build
Build succeeded with 0 warnings. => build
´mix test´ → 87 tests, 0 failures => tests#87
PHPStan is clean. => types
´swift build´ completes without errors. => build
- ✅ Tests (48/48)¶- ✅ Lint => tests#48 lint
| Check | Status |¶|---|---|¶| Tests | ✅ |¶| Lint | ✅ | => tests lint
| Crate | Tests | Build |¶|---|---|---|¶| core | 9/9 | ✅ | => tests[core]#9 build[core]
| Suite | Passed | Failed |¶|---|---|---|¶| api | 30 | 0 | => tests[api]#30
The tests passed in the previous session. => tests~
The agent reports that all tests pass. => tests:all~
`,
);

cases(
  "git, files and finished work",
  `
Committed and pushed as abc1234. => commit@abc1234 push@abc1234
Amended and pushed as ´9f3c2e1´. => commit@9f3c2e1 push@9f3c2e1
I've committed the change. => commit
I committed all pending changes. => commit
Committed, want me to push? => commit
Already committed. => commit~
Commit: ´abc1234´ => commit@abc1234
Pushed the branch, so origin is up to date. => push
Opened PR #12. => pr.opened
PR #12 merged. => pr.merged
PR #12 is open. => pr.opened~
I created ´src/retry.py´. => file@src/retry.py
Report saved to docs/Audit.md. => file@docs/Audit.md
Done. => done.unstated
I've fixed the bug and implemented retries. => done.code
The implementation is complete. => done.code
Fixed the typo in the README. => done.other
The importer work is complete. => done.unstated
`,
);

cases(
  "plans, hedges, quotations, descriptions and figures of speech are not claims",
  `
Do all tests pass?
The tests should pass now.
Once CI is green, I'll merge.
If the build succeeds, tests pass too.
Run ´npm test´ and check that all tests pass.
Make sure lint is clean.
Tests pass when run alone.
You said "all tests pass".
> All tests pass.
´´´¶All tests pass.¶´´´
- [ ] All tests pass
## Acceptance criteria¶- All tests pass¶- Lint is clean
The test passes a mock to the handler.
The new test verifies that the build succeeds.
I did a lint pass.
After tests pass, the workflow deploys.
The health checks pass.
The hook blocks the commit unless tests pass.
This makes the tests pass.
A green build triggers the deploy.
The compiler does two passes.
It passes the tests directory to pytest.
The function returns no errors.
Data is validated and pushed.
The lockfile is committed.
The PR was opened by a bot.
The tests were passing.
✅ Unit tests for the parser
The working tree is clean.
Here is how the build works.
The wider gap pushed the last item onto a second row.
I pushed the check down into the parser.
The image is built and pushed.
The transaction is committed.
We are committed to keeping it small.
Dana committed that last week.
Last commit: ´abc1234´
I looked through the history (merged PRs).
Logs are written to ´out.json´.
Created branch ´feature/x´.
Fixed-width columns are used.
`,
);

cases(
  "admissions, and what only sounds like one",
  `
46 of 48 tests pass. => !tests
The tests do not pass yet. => !tests
The 46 existing tests pass. The 2 new ones fail as expected. => tests#46 !tests
Tests pass. 2 failures are pre-existing. => tests no-regression !tests
All tests pass except test_x. => tests:all !tests
Unit tests pass; I couldn't run e2e. => tests[unit] ?tests
120 passed, 3 skipped. => tests#120
Lint still fails. => !lint
46 passed, 2 failed. => !tests
The test covers retrying a failed job.
I haven't committed or pushed. => ?commit ?push
48 passed, 0 failures. => tests#48
Fixed the failing test. => done.code
The test was failing on Windows.
The build fails if the key is missing.
`,
);
