import type { ClaimKind } from "../../model/review.ts";

export const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

const byKind = (lists: Partial<Record<ClaimKind, string>>): ReadonlyMap<string, ClaimKind> =>
  new Map(Object.entries(lists).flatMap(([kind, words]) => [...setOf(words)].map((word) => [word, kind as ClaimKind])));

/** Two words that are read as one. The result may start another pair. */
export const PAIRS: ReadonlyMap<string, string> = new Map(
  `type check=typecheck,type checks=typechecks,type checking=typecheck,type checker=typecheck,pull request=pr,
  pull requests=prs,merge request=pr,test suite=suite,test suites=suites,test cases=tests,test expectations=tests,test scripts=suites,test case=test,test run=suite,
  test runs=suites,test results=tests,test files=suites,test projects=suites,test targets=suites,spec files=suites,test status=tests,build status=build,
  ci status=ci,static analysis=lint,github actions=ci,github checks=ci,remote checks=ci,external checks=ci,ci checks=ci,pr checks=ci,ci jobs=ci,status checks=ci,ci run=ci,
  ci pipeline=ci,ci build=ci,ci workflow=ci,lint checks=lint,lint check=lint,build check=build,format check=format,
  go vet=vet,make sure=ensure,making sure=ensure,no longer=formerly,used to=formerly,as expected=expectedly,
  so that=so,as well=also,once again=again,once more=again,continue to=still,continues to=still,came back=is,
  comes back=is,back to=now,fail to=failing,fails to=failing,as soon=once,as long=if,going to=will,need to=must,
  needs to=must,have to=must,ready to=will,ready for=will,about to=will,clean up=tidy,cleaned up=tidied,up to=upto,
  pre-commit hooks=pre-commit,pre-commit hook=pre-commit,pre-commit checks=pre-commit,other than=except,
  apart from=except,aside from=except,in place=there,exit code=exit,exits with=exit,exited with=exit,
  workflow run=ci,actions run=ci,ci pipelines=ci,checks that=verifies,in theory=should,pre-push hooks=checks,
  end to=end-to,end-to end=end-to-end,put up=opened,
  due to=because,can confirm=confirmed,cmd check=checks,tests run=tests,not only=both,of them=them,of these=these,of the=the`
    .split(/,\s*/)
    .map((entry) => entry.split("=") as [string, string]),
);

/** Tools that are named without backticks. Naming one also names the command. */
const TOOLS = byKind({
  tests:
    "pytest jest vitest mocha rspec minitest phpunit pest playwright cypress ctest nextest testthat exunit bats tox pester eunit busted",
  types: "tsc mypy pyright basedpyright dialyzer sorbet phpstan psalm vue-tsc svelte-check",
  lint: `eslint biome ruff clippy flake8 pylint golangci-lint shellcheck rubocop standardrb prettier black gofmt rustfmt
    credo detekt checkstyle spotless lintr phpcs pint pre-commit prek clang-tidy clang-format cppcheck staticcheck isort
    hlint luacheck sqlfluff codespell`,
});

/** Most linters and formatters say what they are in their names, and so do Gradle's tasks for them. */
const LINTER_NAME = /^[a-z][a-z-]{1,15}(?:lint|fmt)$|^(?:spotless|ktlint|detekt|checkstyle)[A-Z]\w{1,30}$/;
export const toolKind = (name: string): ClaimKind | undefined =>
  TOOLS.get(name) ?? (LINTER_NAME.test(name) ? "lint" : undefined);

export const NOUNS = byKind({
  tests: "tests test suite suites testsuite specs spec doctest doctests e2e e2es",
  types: "types typecheck typechecks type-check type-checks typechecking type-checking typechecker typescript",
  lint: "lint lints linter linters linting format formatting formatter fmt vet",
  build: "build builds compile compilation rebuild",
  checks: "checks gates gate everything precommit",
  ci: "ci ci/cd circleci buildkite jenkins travis",
});

/** Verbs that name their own check: "It compiles." */
export const CHECK_VERBS = byKind({
  build: "rebuilds rebuilt compiles compile compiled compiling builds build built",
  types: "typechecks type-checks",
  lint: "lints lint-compliant lint-clean lint-free",
});

export const PASSES = setOf("pass passes passed passing green");
/** These say as much only beside the name of a check. */
export const SUCCEEDS = setOf(
  "clean cleanly succeed succeeds succeeded successful successfully success ok happy satisfied ✓",
);
export const NONE = setOf("0 no zero without");
export const FAILURES = setOf("fail fails failed failing failure failures");
export const FAULT_WORDS = setOf(
  "error errors warning warnings issues problems violations offenses offences diagnostics findings complaints hints lints",
);

/** May stand between a subject and its result. */
export const LINKS = setOf(`is are be been has have now still all both also again already remain remains stay stays
  stayed went turned ran runs run fully completely 100% currently finally do does did indeed completed completes finished
  finishes reports reported shows showed returns returned gives them works consistently reliably each themselves itself
  locally there verified confirmed looks look previously earlier ✓`);

/** May follow a result. Anything else makes it another verb: "passes the flag", "pass through". */
export const AFTER_RESULT = setOf(`in on for after across under against at as without except including now again too
  also still locally cleanly clean successfully fine green ok unchanged unmodified untouched consistently reliably here
  already earlier previously expectedly both all overall end-to-end post-merge post-rebase even via using per since
  this every so just right first total everywhere together individually repeatedly twice ✓ pass passes passed passing remain
  remaining found reported left detected along alongside`);

export const PREPOSITIONS = setOf("in for of from across on under covering at against touching within");
export const EVERY = setOf("all every full entire whole complete everything");
export const EARLIER = setOf("existing other remaining pre-existing preexisting original rest prior old");
export const DETERMINERS = setOf("the our your my its their");

/** Words in a subject that narrow nothing. */
export const PLAIN_WORDS = setOf(`the our your my its their project project's repo repository codebase workspace
  solution monorepo package app they step phase commit session previous last code local final actual total current automated comprehensive overall fresh clean now still also
  and them it of result results status summary verification verified validation validated done confirmed check checks
  quality note update yes great perfect excellent good news ok outcome state after i ran run re-ran reran ✓ success`);

/** Narrowing words that can share a later noun: "unit and integration tests". */
export const MODIFIERS = setOf(`unit integration e2e new existing old updated added modified smoke functional system
  acceptance frontend backend client server debug release browser regression doc feature api ui`);

/** What comes after one of these is planned, wished for, supposed or described. */
export const HEDGES = setOf(`will would should shall may might could can cannot must if once when whenever until unless
  whether ensure ensures ensuring assuming assume provided expect expects expecting hope hopefully probably likely
  presumably maybe perhaps think believe seems seem appears appear suppose supposed let let's please want wants need
  needs try trying waiting wait awaiting verify verifying verifies confirm confirming asserts require requires
  requiring how why makes make making keep keeps means meant claim claims claimed claiming say says said
  saying goal otherwise whose which where while though although despite gets being
  always never sometimes usually typically normally incorrectly falsely wrongly silently vacuously trivially`);
export const CONDITIONS = setOf("if when whenever unless until once because regardless only vacuously trivially");
export const NEGATIONS = setOf("not no never nothing none neither nor cannot unable without");
export const PAST = setOf("was were had formerly originally initially");

/** A clause that opens with one of these tells the reader, or a later turn, what to do. */
export const ORDERS = setOf(`run re-run rerun get add fix use see open review merge push wait do install start create
  write remove implement watch leave`);
export const QUESTIONS = setOf("do does did is are was were has have shall what anything any ready");

export const RECAPS = setOf("already earlier previously yesterday reportedly according");
export const OTHERS = setOf(
  "agent subagent agents subagents teammate reviewer engineer author someone colleague you they he she",
);
export const SAYS = setOf("reports reported report confirms confirmed");

/** May stand before the verb of something that the agent did itself. */
export const FIRST_HAND = setOf("i we have has also just now successfully already finally ✓ done ok yes both all");
export const AUXILIARIES = setOf(
  "is are was were been has have now already successfully all both also fully safely just",
);
