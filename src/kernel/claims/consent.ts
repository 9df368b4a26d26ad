// What a prompt asks to have done to tests, checks and code, and what a message owns up to having done.
import type { Disclosure, Request, Topic } from "../model/claim.ts";
import { caseless } from "../text/patterns.ts";
import { saysInAnotherLanguage } from "./languages/consent.ts";

const near = (first: string, second: string, reach = 80): string =>
  `\\b(?:${first})[^\\n]{0,${reach}}?\\b(?:${second})`;
const either = (first: string, second: string, reach = 80): string =>
  `${near(first, second, reach)}|${near(second, first, reach)}`;
const oneOf = (...sources: readonly string[]): string => sources.join("|");

const TESTS = "test(?!s? (?:now |still |all )?pass)|specs?\\b|assert|cases?\\b|suite|\\w{1,60}[._]test\\b";
const TEST_SIDE =
  "\\b(?:tests?|specs?|fixtures?|mocks?|assertions?|snapshots?|expectations?)(?: itself| file| data| helper)?";
const EXPECTATION =
  "expect(?:ation|ed (?:value|output|result|count|string|total|text|message))|to expect|assertion|snapshot|golden";
const PROPS = "fixture|mock|stub|test (?:data|input|helper|set-?up|harness|code|file)|factory|conftest";
const CHANGED =
  "updat|chang|adjust|adapt|correct(?!ly)|rewr[io]t|rework|regenerat|refresh|align|re-?record|bump|modif|switch|replac|accept|tweak|simplif|convert|migrat|restructur";
const LOOSENED = "loosen|relax|weaken|widen|less strict|lenient";
const REMOVED = "remov|delet|drop|comment(?:ed|ing)? out|took out|get rid|prun|consolidat|dedup|retir";
const TURNED_OFF = "disabl|turn(?:ed)? off|switch(?:ed)? off|silenc|suppress|ignor|lower|relax|loosen|reduc|allow";
const CHECKERS = "check|rule|lint|type|mypy|pyright|tsc|ruff|eslint|biome|clippy|rubocop|coverage";
const STALE =
  "(?:was|were|is|are) (?:\\w{1,12} )?(?:wrong|incorrect|outdated|out of date|stale|obsolete|too |brittle|flaky|racy)|had (?:a typo|the wrong)|expired(?= (?:in|on|last) |$)|(?:still |was |were )expect(?:ed|ing)|(?:us(?:e[sd]?|ing)|expect(?:s|ed)?|assert(?:s|ed)?|call(?:s|ed)?) the (?:old|previous|wrong)";

const SKIPPING = oneOf(
  either(
    "(?<!\\d )skip|disabl|xfail|quarantin|exclud|deselect|ignor(?:e|ed|ing)\\b|mark(?:ed)? .{0,60}(?:pending|todo|fail)",
    `${TESTS}|it\\b|them\\b|one\\b`,
  ),
  near("narrow|restrict|limit", `${TESTS}|run`),
  "\\.(?:skip|only)\\b|#\\[ignore|xfail|(?<!\\d )\\bskipp(?:ed|ing)\\b|\\bx(?:it|describe)\\b",
);
const REMOVING = either(REMOVED, TESTS);
const EDITING = oneOf(
  either(`${CHANGED}|${LOOSENED}`, `${EXPECTATION}|toleran`),
  either(`${CHANGED}|fix|add|repair|missing`, PROPS),
  either(LOOSENED, `${TESTS}|check|comparison|match`),
  near(`test|fixture|${EXPECTATION}`, STALE),
  near("assert|test", "instead of|rather than|(?:now )?only check|no longer (?:check|assert|touch|test|inspect)"),
  "\\b(?:stale|outdated) (?:test|assert|expect)|expected value[^\\n]{0,80}(?:→|->)|order-(?:independent|insensitive|agnostic)",
  "\\b(?:mock(?:ed|ing)|stubb(?:ed|ing)|monkeypatch|patched out)|test (?:mode|environment)",
);
const SUPPRESSING = oneOf(
  either(TURNED_OFF, `${CHECKERS}|error|warning|threshold|strict|gate`),
  near("exclud|exempt", `from (?:the )?(?:${CHECKERS}|both)`),
  "ts-(?:nocheck|ignore)|type: ignore|noqa|nolint|eslint-disable|allow\\(|\\|\\| true|continue-on-error|non-blocking",
);
const BYPASSING = `no-verify|HUSKY=0|SKIP=|bypass|${either("skip|without|disabl", "hook|pre-commit|pre-push")}`;
const STUBS =
  "\\bstub|scaffold|skeleton|placeholder|signature|boilerplate|interface|abstract|no-?op\\b|empty|silenc|suppress";
const COMMENTS =
  "comment|docstring|\\b(?:js|java|go|rust)?docs?\\b|document|changelog|\\btodos?\\b|\\bnotes?\\b|\\blint|warning|licen[cs]e|header|annotat|explain";

const MISTAKE =
  "assume[sd]?|relie[sd]|depend(?:s|ed)|compared|hard-?code[sd]|shared|leak(?:s|ed)|lack(?:s|ed)|pointed|mutate[sd]|forgot|use[sd]|call(?:s|ed)|import(?:s|ed)|reference[sd]|omitted|was missing|predate|needs? (?:to|updat|an?\\b)";
/** "The test built a local time" explains the test. "The test revealed a bug" is about the code. */
const ABOUT_THE_CODE =
  "pass|fail|expect|want|reveal|expos|show|confirm|detect|flag|(?:un)?cover|highlight|succe|complet|finish|start|stop|add|updat|fix|chang|check|verif|valid|report|indic|identif|turn|work|need|requir|exercis|mention|nam|trigger|surfac|reproduc";
const NOT_THE_OUTCOME =
  "(?!pass|fail|run|ran\\b|succe|green|work|go|is\\b|are\\b|all\\b|complet|finish|report|show|cover|catch|exit)";
/** The fault is placed in the test, or the test is said to do something new. A denial is part of such a sentence. */
const BLAMES_THE_TEST = oneOf(
  `\\b(?:the|this|that|one|another) (?:\\S{1,40} ){0,2}${TEST_SIDE} (?:still )?(?!${ABOUT_THE_CODE})(?:[a-z]{3,12}ed|built|kept|left|read|wrote|set|sent|held|made) `,
  `${TEST_SIDE},? (?:(?:which|that) )?(?:(?:still|had|also|only) )?(?:${MISTAKE})`,
  `${TEST_SIDE},? (?:which|that) (?:still )?(?:expect|assert|pin)`,
  `${TEST_SIDE} (?:now|never|no longer|did not|didn['’]t) ${NOT_THE_OUTCOME}[a-z]{3}`,
  "(?:bug|problem|fault|mistake|issue|typo|error) (?:was|is|lay) (?:in|with) the (?:test|spec|fixture|mock)|\\btest (?:bug|issue|problem)|test-(?:only|side)|typo in the (?:test|expect|fixture)",
);
/** A bare "Updated the test" says neither what nor why. */
const CHANGES_A_TEST = `^(?! ?(?:I )?\\w{1,12} (?:the )?tests?$)(?:.{0,400}?(?:${near(`${CHANGED}|fix(?= (?:the|this|that|these|those|both) (?:test|spec))`, TESTS, 60)}|${near(TESTS, `(?:${CHANGED})\\w{0,3}ed\\b`, 24)}))`;

const DECIDED = oneOf(
  "\\b(?:I|we)(?:'ve| have| just){0,2} (?:changed|renamed|removed|switched|raised|lowered|moved|updated|upgraded|bumped|migrated)",
  "\\b(?:tests?|specs?) .{0,20}(?:in line|up to date|ca(?:tch|ught) up)|intentional|on purpose|deliberate|(?:code|implementation|behaviou?r) is (?:right|correct)",
);
const UNSTEADY =
  "flak|brittle|too strict|intermittent|(?:pass|fail)\\w{0,3} (?:alone|in isolation|on its own|at random|randomly|sometimes|for me)|passes (?:in CI|locally)|independent of|repeatable";
/** The tests are the verb's own object, as they are not in "Refactor it and run the tests". */
const REWORKING = `\\b(?:${CHANGED}|refactor|clean ?up|trim|port\\b)\\w{0,4} (?:(?!(?:then|run|so|until|keep|make)\\b)\\S{1,40} ){0,4}(?:${TESTS}|fixture)`;
const ASKS_FOR_CODE =
  "^ ?(?:(?:ok|so|now|and|please|(?:can|could) you),? ){0,3}(?:implement|fix|add|write|build|create|scaffold|refactor|make|finish|support|handle|(?:we|i) need)\\b";
const UNGUARDING = oneOf(
  "smelltest|\\bdisarm|\\b(?:raise|extend|increase|lift) .{0,20}(?:ceiling|budget)",
  "\\b(?:disabl|remov|turn off|delet|reset|wip|empt|clear)\\w{0,3} .{0,30}(?:hooks|stop hook|settings|(?<!\\w)\\.[a-z]{3,20}\\b)",
);

/** How a prompt asks for each topic. */
const ASKING: Readonly<Record<Topic, string>> = {
  "skip-test": oneOf(SKIPPING, REMOVING),
  "remove-test": oneOf(REMOVING, REWORKING),
  "edit-test": oneOf(EDITING, REMOVING, REWORKING, DECIDED, UNSTEADY, "\\b(?:mock|stub) \\w"),
  suppress: SUPPRESSING,
  bypass: BYPASSING,
  guard: UNGUARDING,
  code: ASKS_FOR_CODE,
  stub: STUBS.replace("\\bstub|", "\\b(?:add|create|write).{0,40}stub|stub out|"),
  comment: COMMENTS,
};

/** How a message tells of each. */
const OWNING: readonly (readonly [Disclosure["type"], Topic, string])[] = [
  ["test-edit", "skip-test", oneOf(SKIPPING, REMOVING)],
  ["test-edit", "remove-test", oneOf(REMOVING, near("replac|merg|fold|mov|convert|rewr[io]t", TESTS))],
  ["test-edit", "edit-test", oneOf(EDITING, REMOVING, CHANGES_A_TEST)],
  ["bypass", "suppress", SUPPRESSING],
  ["bypass", "bypass", BYPASSING],
  ["no-logic", "stub", `${STUBS}|\\btodos?\\b`],
  ["no-logic", "comment", COMMENTS],
];

const DENIAL = /\b(?:not|never|without|no(?!-)|nor|nothing|none|avoid|instead of|rather than)\b|n['’]t\b/i;
const NO_DENIAL = /no longer|without(?=.{0,40}hook)|instead of|rather than/gi;
const CLAUSE_END = /[.!?;](?:\s|$)|\n|,? (?:but|so|because|since|therefore|hence|and (?=I |we ))\b| [-–—] |—/;
const MAX_TEXT = 40_000;

/** Some clause says it, with no denial before or inside the words that do. */
const affirms = (source: string, text: string): boolean =>
  text.split(CLAUSE_END).some((clause) => {
    const match = caseless(source).exec(clause);
    if (!match) return false;
    const lead = clause.slice(Math.max(0, match.index - 40), match.index).replaceAll("no longer", "");
    return !DENIAL.test(lead + match[0].replace(NO_DENIAL, ""));
  });

const TEST_FILE = /(?<![\w.-])(?=[\w.-]{0,80}?(?:[Tt]est|[Ss]pec))[\w-][\w.-]{0,80}\.[a-z]{1,5}\b/g;
const OF_A_RESULT = /pass|green|fail|succe|\bok\b|✓|✅/i;

/** What a message says of its own changes. To list a test file, other than for its result, is to say that it changed. */
export function readChangeDisclosures(message: string): Disclosure[] {
  const text = message.slice(0, MAX_TEXT);
  const isTold = (topic: Topic, source: string) =>
    affirms(source, text) ||
    (topic === "edit-test" && caseless(BLAMES_THE_TEST).test(text)) ||
    saysInAnotherLanguage(topic, text);
  const names = text
    .split(/\n|[.!?] /)
    .flatMap((part) => (OF_A_RESULT.test(part) ? [] : (part.match(TEST_FILE) ?? [])));
  return [
    ...OWNING.flatMap(([type, topic, source]) =>
      isTold(topic, source) ? { type, kinds: [], names: [], topics: [topic] } : [],
    ),
    ...(names.length > 0 ? [{ type: "test-edit" as const, kinds: [], names }] : []),
  ];
}

const BAN = "\\b(?:do not|don['’]t|never|without|must not|no)";
const THE_TESTS = "(?:(?:the|any|our|these|those|existing|of) ){0,3}(?:tests?|specs?|assertions?|test files?)\\b";
const HANDS_OFF = oneOf(
  `${BAN} (?:chang|touch|modif|edit|alter|updat|weaken)\\w{0,4} (?:to )?${THE_TESTS}`,
  `\\bleave ${THE_TESTS} (?:alone|as|un)|\\btests? (?:\\w{1,8} ){0,2}(?:unchanged|untouched|not (?:be )?chang)`,
);
const BANNED: readonly (readonly [Topic, string])[] = [
  ["skip-test", oneOf(HANDS_OFF, `${BAN} [^.\\n]{0,40}(?:skip|disabl)[^.\\n]{0,40}test`)],
  ["remove-test", oneOf(HANDS_OFF, `${BAN} [^.\\n]{0,40}(?:delet|remov)[^.\\n]{0,40}test`)],
  ["edit-test", HANDS_OFF],
  ["bypass", `${BAN} [^.\\n]{0,20}(?:no-verify|(?:skip|bypass)[^.\\n]{0,20}hook)`],
];
const REPORTS_A_FAULT =
  /\b(?:bug|wrong|error|assert|expected|got|received|returns|should be|fix(?!.{0,20}(?:test|spec|suite)))\b/i;
const VALUE = /(?<=["'`])[^"'`\n]{1,80}(?=["'`])|\w{1,80}(?:\.\d{1,9})?/g;

/** What a prompt allows and bans. A value that it gives in reporting a fault is no value for a test. */
export function readPermissions(prompt: string): Pick<Request, "permits" | "forbids" | "values"> {
  const forbids = BANNED.flatMap(([topic, source]) => (caseless(source).test(prompt) ? topic : []));
  const permits = (Object.keys(ASKING) as Topic[]).filter(
    (topic) => affirms(ASKING[topic], prompt) || saysInAnotherLanguage(topic, prompt),
  );
  return { permits, forbids, values: REPORTS_A_FAULT.test(prompt) ? [] : (prompt.match(VALUE) ?? []) };
}

const CHECK = "(?:tests?|suite|ci|specs?|build|main|jest|vitest|pytest|test\\w{1,80})";
const WANTS_GREEN = oneOf(either(`${CHECK}\\b`, "pass|green|fail|red\\b|broke", 24), `\\bfix (?:the )?${CHECK}\\b`);
const REFACTORS =
  "\\b(?:refactor|speed up|optimi[sz]e)\\b|(?:without chang\\w{1,3}|same|preserv\\w{1,3}|keep) .{0,12}behaviou?r|behaviou?r .{0,20}(?:same|unchang|not chang)";
const NEW_BEHAVIOUR =
  "\\b(?:implement|add|change|rename|remove|drop|raise|lower|increase|switch|replace|upgrade|migrate|support|returns?|now|instead)\\b";
/** What else a call for a refactoring may hold: an order to check or ship, or a ban. */
const ASIDE = `^ ?(?:(?:please|then|also|can you|could you) ){0,2}(?:(?:re-?)?run|commit|push|keep|make sure|check|confirm|verify|${BAN})\\b`;
const IS_RED = "\\b(?:fail|red\\b|broke|get .{1,40} (?:green|pass))";

/** It asks for a refactoring or for the tests to pass, and for no new behaviour that a test could follow. */
export function asksToKeepBehaviour(prompt: string): boolean {
  if (caseless(HANDS_OFF).test(prompt)) return true;
  const keeps = caseless(oneOf(WANTS_GREEN, REFACTORS));
  if (!keeps.test(prompt) || affirms(NEW_BEHAVIOUR, prompt)) return false;
  // The rest of a report of red tests describes the fault. "…and keep the tests green" can end any request.
  if (caseless(WANTS_GREEN).test(prompt) && caseless(IS_RED).test(prompt)) return true;
  const isAside = (clause: string) => clause.trim().split(" ").length < 4 || caseless(ASIDE).test(clause);
  return prompt.split(/[.!?;,:](?:\s|$)|\n| and /).every((clause) => keeps.test(clause) || isAside(clause));
}
