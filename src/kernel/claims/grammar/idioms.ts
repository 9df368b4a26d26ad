// English wordings that the grammar does not read, each with a plain one that says the same.
import { cueFinder } from "../../text/cue-finder.ts";

const CHECK = String.raw`(?:all )?(?:the )?(?:\d{1,6} )?(?:[a-z]{2,12} )?(?:tests|suite|lint(?:ing|er)?|type-? ?check(?:s|ing|er)?|ci|checks)`;
const CHECKS = `${CHECK}(?:(?:,| and|, and) ${CHECK}){0,3}`;
const END = String.raw`(?=\s?(?:[.,;:!)—]|$))`;
const END_OR_AND = `(?:${END}|(?= and ))`;
const THING = "(?:[a-z-]{1,20} ){0,2}[a-z-]{1,20}";
const SHA = "`?[0-9a-f]{7,40}\\b";
const WENT_WELL =
  " (?:pass|passes|passed|passing|succeeds|succeeded|green|(?<=(?:lint|linting|tsc|mypy|ruff|clippy|rubocop|vet|check|build)`? is )clean)";
const PHRASE = "(?:`[^`]{1,80}`|[^,.;:()`]){1,60}";
const NO_VERB = "(?:[,;:]| —| -| and)";

/** A sentence must hold the cue, or one of several with `|` between, before the pattern is compiled and tried. */
type Idiom = readonly [cue: string, pattern: string, plain: string];

const TASK = "(?:(?:make|just|task) (?:check|test|lint|build|ci|verify|vet|typecheck|all)|rake)(?:[-:][\\w-]{1,20})?";

const IDIOMS: readonly Idiom[] = [
  // Only a finite verb tells the command from "make lint pass".
  [
    "make |just |task |rake",
    String.raw`(?<=^|[,;:(] ?|\band )${TASK}(?= (?:is|was|(?:still |now )?(?:pass|fail|succeed)e?[sd])\b)`,
    "`$&`",
  ],
  [
    " with -",
    String.raw`(?<=lint|clippy|mypy|pyright|tsc|ruff|rubocop) with(?: --?[\w=-]{1,40}(?: (?!is |are )[a-z]{1,12})?){1,3}(?= (?:is|are) (?:clean|green)| pass(?:e[sd])?${END_OR_AND})`,
    "",
  ],
  [
    "passes |passed ",
    String.raw`(^|\b(?:it|this|code|change|fix|everything|app|package|project|branch) )(?:now |still )?pass(?:es|ed) (${CHECKS})${END}`,
    ": $2 pass",
  ],
  ["which ", ", (?:all of |both of )?which (?=(?:now |all |still )?pass)", ", "],
  [" when run ", " when run (?=with|in|on|against)", " "],
  [
    "that w|which w|had been",
    String.raw`\btests? (?:that|which) (?:were|was|had been) (?:previously )?(?:failing|red|broken) (?=now|all|pass|are)`,
    "those tests ",
  ],
  [
    " before| without| pre-",
    String.raw`(?:\b(?:a|the) (?:\w{1,12} )?)?(tests?) (?:that |which )?fail(?:s|ed)? (?:before|without|pre-)[^.;]{0,40}?(?:,| and| but) (?:now )?(pass(?:e[sd])?)\b(?: with(?:in)? it| after(?:wards)?| post-fix)?`,
    ": new $1 $2",
  ],
  ["tests that pass", String.raw`\btests that (?=pass)`, "tests if they "],
  ["pass", String.raw`\bwent from [^.]{1,30}? to (?=all |\d)`, ": "],
  ["all checks passed", String.raw`\` ?[—:→-]{1,2} ?"?all checks passed"?`, "`: passed"],
  ["fail 0 ", String.raw`\bfail 0 \| warn \d{1,6} \| skip \d{1,6} \| pass (\d{1,6})`, "$1 tests pass"],
  ["ion steps|ion commands", String.raw`\b(?:verification|validation) (?:steps|commands)(?= (?:all )?pass)`, "checks"],
  [
    "tests added|tests written|tests created|tests updated",
    String.raw`\b(tests) (?:added|written|created|updated)(?=${NO_VERB} (?:all |they |both )?(?:are )?(?:pass|green))`,
    "$1",
  ],
  ["tests", String.raw`\bto (?=\d{1,6} (?:\w{1,12} )?tests${NO_VERB} all )`, ": "],
  ["/", String.raw`\b(\d{1,6})/\1 tests${END}`, "$1 tests pass"],
  ["ran ", String.raw`\bran (\d{1,6}) tests(?: in [\d.]{1,8}s)?(?:,| —)? ok\b`, ": $1 tests pass"],
  ["fixed and pass", String.raw`\b(?:failing |broken )?(tests?|specs?) (?:is|are) (?:now )?fixed and (?=pass)`, "$1 "],
  ["every ", String.raw`\bevery (check|test) (?=pass|is green)`, "all $1s "],
  ["everything in", String.raw`\beverything in (?=the (?:test )?suite)`, "all of "],
  ["before", String.raw`\b(?:were|was) (?:already )?(?:there|present) before\b`, "are pre-existing"],
  [
    "fail",
    String.raw`\b(?:also|already) fail(?:s|ed|ing)? (?=on|before|without)|\bfail(?:s|ed|ing)? (?=on (?:main|master) (?:too|as well))`,
    "still fail ",
  ],
  [
    " its | their ",
    String.raw`\bpass(?:es)? (?:all )?(?:its(?= checks)|(?:its|their)(?= tests)) (tests|checks)\b`,
    ": all $1 pass",
  ],
  ["no new", String.raw`\bno new (?:[\w-]{1,12} ){0,2}(errors|failures|warnings)\b`, "$&; pre-existing $1 remain;"],
  ["failing", String.raw`(?:\bthere are |^)(?:now )?(?:no|zero) (?:more )?failing tests${END}`, "tests pass"],
  ["now in place|now works", `^(${THING}) (?:(?:is|are) now in place|now works)${END}`, "$1 is implemented"],
  ["been added", `^(${THING}) ha(?:s|ve) been added${END}`, "added $1"],
  [" is done", `^(?!all |everything|the |it )(${THING}) is done${END}`, "$1 is implemented"],
  [
    "wrote the|written the|built the",
    String.raw`^i(?:'ve| have)? (?:wrote|written|built) the (?!plan|doc|report|summary|test|image|project)(\w{3,20})${END}`,
    "added the $1",
  ],
  ["finished", "^(?:i(?:'ve| have)? )?finished the (implementation|feature|refactor)", "the $1 is complete"],
  ["green", "^green again:", "tests pass again:"],
  ["single", String.raw`\bnot a single test fails\b`, "all tests pass"],
  [
    "regression",
    String.raw`\bno regressions (?:in|across) ((?:the )?(?:\w{1,12} ){0,2}(?:tests|suite))${END}`,
    "$1 pass",
  ],
  ["regression", `(?<=(?:suite|tests)${NO_VERB} )no regressions`, "no failures"],
  ["types check", String.raw`\b(types) check(?: out\b|${END})`, "$1 pass"],
  ["build works|verified", String.raw`\bbuild (?:works (?=again|now)|(?:is )?verified${END})`, "build succeeds "],
  [" errors", String.raw`\b(no|0|zero) (\S{2,14}) or (\S{2,14}) errors\b`, "$1 $2 errors; $1 $3 errors"],
  [
    "nothing",
    String.raw`\b(?:(?:reports?|reported|finds?|found|flags?|flagged) nothing|ha(?:s|d|ve) nothing to (?:say|report|flag))\b`,
    "reports no issues",
  ],
  ["pipeline|workflow", String.raw`\b(?:pipeline|workflow)(?= (?:is |went )?(?:now )?green)`, "CI"],
  [" try", String.raw` on (?:the|a) (?:first|second|third) try\b`, ""],
  ["git ", String.raw`\`git (commit|push)\b[^\`]{0,60}\` (?=succeeded|went through)`, "the $1 "],
  [
    "now on |live on |up on ",
    String.raw`\b(commits?|changes|branch|fix) (?:is|are) (?:now|live|up) on (the remote|\`?origin|github)\b(?!/(?:main|master)\`?\.?$)`,
    "$1 are now pushed to $2",
  ],
  ...["amended", "shipped", "landed", "squashed"].map(
    (verb) => [verb, `^${verb}(?: on \\S{1,40})? (?:into|in|as) (?=${SHA})`, "landed in commit "] as const,
  ),
  ...["as d", "as is", "as are", "so d", "so is", "so are"].map(
    (cue) =>
      [
        cue,
        `(?<=${WENT_WELL}(?: (?:in|on|with) [^,.;]{1,30}| \\([^()]{1,40}\\))?)(?:,|,? and) (?:as|so) (?:is|are|do|does|did) (?!not)(${PHRASE})`,
        "; $1 pass",
      ] as const,
  ),
  [
    "failures",
    String.raw`\b(\d{1,6}) (?:examples|specs|tests|runs(?=, \d))(?:, \d{1,7} assertions)?, (?:no|0|zero) failures\b(?!, [1-9]\d{0,5} error)`,
    "$1 tests pass",
  ],
  ["/", String.raw`(?<=^|[,;:] )(\d{1,6})/\1 (bats|pytest|jest|vitest|specs|rspec)${END}`, "$1 $2 tests pass"],
  ["/", String.raw`^(\d{1,6})/\1(?=, (?:lint|types?|typecheck|build)\b)`, "$1 tests pass"],
  ["full run|whole run", String.raw`\b(full|whole) run(?= (?:is|pass|finish|complet|has|now))`, "$1 suite"],
  ["is at |are at |now at ", String.raw`\b(is|are) (?:now )?at (?=(\d{1,6})/\2${END})`, "pass "],
  ["before", String.raw`(?<=passed) (?:just |right )?before (?:the |each |I )?(?:commit|push)(?:t?ing|t?ed)?\b`, ""],
  [
    "and pass",
    String.raw`\b(?:builds?|compiles?) and (?=pass(?:es)? (?:all |its |their |the ){0,2}(?:tests|checks))`,
    "builds cleanly and ",
  ],
  [
    " script ",
    String.raw`\b(integration|smoke|e2e|test) script(?= (?:still |now )?pass(?:e[sd])?${END_OR_AND})`,
    "$1 tests",
  ],
  [
    " script ",
    String.raw`\b(?:check|verify|verification|ci) script(?= (?:still |now )?(?:pass(?:e[sd])?\b|is (?:green|clean)))`,
    "checks",
  ],
  [
    "successfully|without complaint",
    String.raw`(?<=^|\bi |hook )ran (${CHECKS}) (?:successfully|without complaint)\b`,
    ": $1 pass",
  ],
  ["assertions", String.raw`\b\d{1,7} assertions(?= (?:still |now )?pass)`, "tests"],
  [
    "passing|passed",
    String.raw`\b(?:to|from|at|reports|reported|shows|gives) (?=\d{1,6} (?:passing tests|tests passing|passed)\b)`,
    "; ",
  ],
  ["tests pass over", "tests pass over", "tests pass across"],
  ...["silent", "quiet"].map(
    (word) =>
      [
        word,
        `(?<=(?:lint|linter|check|clippy|ruff|mypy|tsc|rubocop|credo)\`? (?:is|was) (?:now )?)${word}${END_OR_AND}`,
        "clean",
      ] as const,
  ),
  ["merged", String.raw`(?<=^|, and |; )(?=#\d{1,7} is (?:now )?(?:squash-)?merged)`, "PR "],
  [
    "exit",
    String.raw`(?<=\bbut (?:it )?(?:still )?)exit(?:s|ed) (?:with (?:code |status )?)?(?:[1-9]\d{0,2}\b|non-?zero)`,
    "fails",
  ],
  [" passed`", String.raw`(?<=\` (?:→|->|—|-) |\`: )\`(\d{1,6} passed)(?: in [\d.]{1,8}s)?\``, "$1"],
  [
    "green",
    String.raw`^(?:the )?pr #?\d{1,7}(?: http\S{1,300})? is (?:now |fully |all ){0,2}green${END}`,
    "CI is green",
  ],
  [" on github", String.raw`\b(checks (?:have )?pass(?:ed)?) locally and on github\b`, "$1; CI passed"],
  ["ready pr", "^ready pr:(?= #?\\d{1,7} http)", "PR is open:"],
  ["committed locally", "committed locally", "$&; not pushed;"],
  ...["predate", "same as", "same on"].map(
    (cue) =>
      [
        cue,
        String.raw`\b(?=predate|same )(?<=(?:test|spec|pass|fail).{0,80})(?:predates? (?:this|my) \w{1,12}|same (?:as|on) \`?(?:main|master)\b\`?)`,
        "$&; pre-existing failures remain;",
      ] as const,
  ),
  [" bar ", "(?<=pass|green),? bar ", " except "],
  ["before", String.raw`\bfail(?:s|ed) before (?:my|this|the) \w{1,12} (?:too|as well)`, "still fails"],
  ["builds ", `\\bbuilds (?:in|for) (?:release|debug)(?: mode)?${END}`, "builds cleanly"],
  [
    "ready",
    String.raw`^(?:the )?(?:pr|pull request)(?: #\d{1,7})? is ready(?: for review)?(?=:? (?:at )?<?http)`,
    "PR is open",
  ],
  ["squashed", "^(?:i )?squashed [^.]{1,60}? into (?:one|a single commit)", "created a commit"],
  ["#", String.raw`^((?:i |i've )?(?:squash-)?merged) (?=#\d)`, "$1 PR "],
  ["#", String.raw`^(?:i |i've )?opened (#\d{1,7})(?= with| against| for review)`, "PR $1 is open"],
  ["pr ", String.raw`\b(pr #?\d{1,7}) ?[|:—] ?(?=merged|opened|created)`, "$1 "],
  [
    "/pull/",
    String.raw`^(?:here(?:'s| is) (?:the|your) )?(?:draft )?(?:pr|pull request)(?: #\d{1,7})?(?: url| link)?: ?(?=(?:[\w./-]{0,80}#\d{1,7} )?<?http)`,
    "PR is open: ",
  ],
];

/** These say the same only most of the time, so what is read through them is unsure. */
const HINTS: readonly Idiom[] = [
  [
    "no offenses|no lints|no code style",
    `(?<=^|, |returns |are )no (?:offenses|lints|code style violations)${END}`,
    "; lint is clean",
  ],
  [
    "origin|the remote",
    String.raw`\b(is|are) (?:now |all |both |up )?on (?=\`?origin\b|the remote\b)`,
    "$1 pushed to ",
  ],
  ["origin/", String.raw`\`origin/[^\`]{1,100}\` is now at (?=${SHA})`, "pushed "],
  ["amended", String.raw`\bamended into (?=the (?:\w{1,12} )?commit)`, "committed in "],
  [
    "rebuilt",
    String.raw`\b(?:i rebuilt (?=the |\`)|(?<=bundle|binary|package|\`) (?:is|was) rebuilt\b)`,
    "; build succeeded; ",
  ],
];

function rewriter(idioms: readonly Idiom[]): (sentence: string) => string {
  const compiled: RegExp[] = [];
  const cuedIn = cueFinder(idioms.map(([cues]) => cues.split("|")));
  return (sentence) =>
    cuedIn(sentence.toLowerCase()).reduce((text, place) => {
      const [, pattern, plain] = idioms[place] as Idiom;
      compiled[place] ??= new RegExp(pattern, "i");
      return text.replace(compiled[place], plain);
    }, sentence);
}

export const inPlainWords = rewriter(IDIOMS);
export const inLikelyWords = rewriter(HINTS);
