import type { UnquotedClaim } from "../model/claim.ts";
import type { Clause, Sentence } from "./grammar/clauses.ts";
import { narrowingWords } from "./grammar/subject.ts";
import { isCode, isNumeric, shaOf, type Token } from "./grammar/tokens.ts";
import { AUXILIARIES, FIRST_HAND, NEGATIONS, OTHERS, setOf } from "./grammar/words.ts";
import { prClaim } from "./pull-request-claims.ts";

const WORK =
  setOf(`everything all both it they this that pr changes change work fix fixes commit commits branch branches code files
  edits update updates tag tags feature refactor implementation merge`);
const REMOTES = setOf("origin remote upstream main master develop github gitlab branch pr fork up");
const AFTER_VERB = setOf(
  "as to on in at now locally successfully cleanly ✓ already earlier too directly separately together",
);
/** Other things that are committed or pushed. */
const NOT_GIT =
  setOf(`image images docker registry queue stack array transaction transactions database db data event events
  notification notifications message messages schema offset offsets value values item items gem nuget back down onto
  into row rows layout`);
const isObjectWord = (word: Token): boolean =>
  WORK.has(word) || isCode(word) || isNumeric(word) || /^(?:the|a|an|my|your|these|to)$|^v\d/.test(word);
const COMMIT_VERBS = setOf("committed amended recommitted");
const PUSH_VERBS = setOf("pushed force-pushed re-pushed");

const plain = { type: "plain" } as const;
const isRemote = (word: Token) => REMOTES.has(word) || (/^[`#]|^v\d|\//.test(word) && !/\(/.test(word));

/** Something was done in git, or is only told of as a state of affairs. */
type Report = "act" | "state" | undefined;

/** "Committed" or "pushed", with the words of its clause. */
interface Verb {
  readonly words: readonly Token[];
  readonly verb: Token;
  readonly before: readonly Token[];
  readonly after: readonly Token[];
  readonly isPush: boolean;
  readonly hasSha: boolean;
  /** The sentence has both verbs. */
  readonly paired: boolean;
  /** It names a sha or a remote. */
  readonly aimed: boolean;
  /** No object follows it. */
  readonly ends: boolean;
}

function readVerb(words: readonly Token[], at: number, { glossed }: Sentence, paired: boolean): Verb {
  const [before, verb = "", after] = [words.slice(0, at), words[at], words.slice(at + 1)];
  const hasSha = words.some(shaOf);
  const aimed = hasSha || after.some(isRemote) || (glossed && !words.some((word) => NOT_GIT.has(word)));
  const ends = after[0] === undefined || AFTER_VERB.has(after[0]);
  return { words, verb, before, after, isPush: PUSH_VERBS.has(verb), hasSha, paired, aimed, ends };
}

/** It is denied, somebody else's, or part of a subject: "the committed files are". */
function isUnclaimed({ before, after }: Verb, { glossed }: Sentence): boolean {
  if (before.some((word) => NEGATIONS.has(word) || OTHERS.has(word)) || after.includes("by")) return true;
  if (glossed) return after.includes("not");
  return after.some((word) => /^(?:is|are|was|were)$/.test(word)) && !after.includes("that");
}

/** "Committed to fixing it", "pushed onto the queue". */
function hasAnotherSense({ words, verb, before, after, hasSha, paired }: Verb): boolean {
  if (after[0] === "to" && /^[a-z]{1,20}ing$|^(?:this|that|an?)$/.test(after[1] ?? "") && !after.includes("branch"))
    return true;
  const mayBeInGit = (word: Token) =>
    verb === "committed" && (word === "message" || (before[0] === "i" && !/^transac/.test(word)));
  return !hasSha && !paired && words.some((word) => NOT_GIT.has(word) && !mayBeInGit(word));
}

/** "Pushed the fix", though not "pushed that logic down". */
function pushesWork(after: readonly Token[]): boolean {
  const isDeterminer = (word: Token, next?: Token) => /^th(?:at|is)$/.test(word) && next && !AFTER_VERB.has(next);
  return after.slice(0, 4).some((word, at) => WORK.has(word) && !isDeterminer(word, after[at + 1]));
}

/** "I committed it", "Pushed to main". */
function readActive({ before, after, isPush, hasSha, paired, aimed, ends }: Verb, { glossed }: Sentence): Report {
  if (before.length === 0 && after[0] === "files") return undefined;
  // "Committed baseline", "pushed shortly before": with no subject, only what follows makes it the agent's own act.
  const isAdjective = before.length === 0 && !ends && !hasSha && !paired && !after.slice(0, 2).some(isObjectWord);
  if (isAdjective && !glossed) return "state";
  return !isPush || aimed || paired || (ends && after[0] !== "to") || pushesWork(after) ? "act" : undefined;
}

/** "The fix is committed", "It has been pushed". */
function readPassive({ before, after, isPush, hasSha, paired, aimed, ends }: Verb, sentence: Sentence): Report {
  const subject = before.filter((word) => !AUXILIARIES.has(word));
  if (!ends || (subject.length > 1 && subject.some((word) => /^(?:that|only|last|be)$/.test(word)))) return undefined;
  const isLast = after.length === 0;
  const isAName = subject.length === 1 && isCode(subject[0] ?? "") && (before.length === 1 || (isPush && isLast));
  const isWork = subject.length === 0 || subject.slice(-3).some((word) => WORK.has(word)) || isAName;
  const shaFollows = isLast && sentence.tokens.some(shaOf);
  const isNews = before.includes("been") || before.includes("now") || paired || hasSha || shaFollows;
  if (isWork || isNews) return before.includes("was") || before.includes("were") ? "state" : "act";

  const isDescribed = !isPush && before[0] === "the" && before.at(-1) === "is" && before.length > 3;
  const isTerse = before.length === subject.length && subject.length <= 2 && !sentence.inTable;
  return (isPush && aimed) || (isLast && (isDescribed || isTerse)) ? "state" : undefined;
}

function reported({ words, joint }: Clause, at: number, sentence: Sentence, paired: boolean): Report {
  const verb = readVerb(words, at, sentence, paired);
  if (isUnclaimed(verb, sentence) || hasAnotherSense(verb)) return undefined;
  const isActive = sentence.glossed || verb.before.every((word) => FIRST_HAND.has(word));
  if (!isActive) return readPassive(verb, sentence);
  return joint === "with" ? undefined : readActive(verb, sentence);
}

/** The sha in this clause, or alone in the next: "Committed (abc1234)". Never one of a range or a list. */
function shaNear(clauses: readonly Clause[], index: number): string | undefined {
  const own = clauses[index]?.words ?? [];
  const [next = [], more = []] = [clauses[index + 1]?.words, clauses[index + 2]?.words];
  const at = own.findIndex(shaOf);
  if (at >= 0)
    return own.slice(0, at).some((word) => /^(?:top|after|onto|from|over|since)$/.test(word))
      ? undefined
      : shaOf(own[at] ?? "");
  if (shaOf(more[0] ?? "")) return undefined;
  return PUSH_VERBS.has(next[0] ?? "") && next[1] === "as"
    ? shaOf(next[2] ?? "")
    : shaOf(next[next[0] === "commit" ? 1 : 0] ?? "");
}

/** A commit that is named by its sha is the agent's own. `before` and `after` are the words around the noun that say something. */
function isOwnCommit(words: readonly Token[], at: number, before: readonly Token[], after: readonly Token[]): boolean {
  if (after.length > 0) return at === 0 && /^(?:on|contains|includes|has)$/.test(after[0] ?? "");
  const previous = words[at - 1] ?? "";
  if ((words[at] === "commits" && isNumeric(previous)) || /^(?:new|own|separate|follow-up)$/.test(previous))
    return true;
  return (
    before.length === 0 ||
    /^(?:in|updated|fixed|done|merged|landed|shipped|addressed|implemented)$/.test(before[0] ?? "")
  );
}

/** "Commit: abc1234", "Created 3 commits", "Fixed in commit abc1234". */
function commitNoun({ clauses, line }: Sentence, index: number): Report {
  const { words = [], joint } = clauses[index] ?? {};
  const at = words.findIndex((word) => word === "commit" || word === "commits");
  if (at < 0 || words.some((word) => NEGATIONS.has(word))) return undefined;
  const before = words
    .slice(0, at)
    .filter(
      (word) =>
        !FIRST_HAND.has(word) &&
        !isNumeric(word) &&
        !/^(?:a|the|new|single|separate|atomic|empty|initial|follow-up)$/.test(word),
    );
  const after = words.slice(at + 1).filter((word) => !shaOf(word) && !AUXILIARIES.has(word));
  if (before.length === 1 && /^(?:created|made|added)$/.test(before[0] ?? ""))
    return after.length === 0 || AFTER_VERB.has(after[0] ?? "") || after[0] === "for" ? "act" : undefined;
  if (before.length === 0 && /^(?:created|made|succeeded|successful|landed|done|complete|went|✓)$/.test(after[0] ?? ""))
    return "act";
  // "I split this into two commits:", with the list below.
  const counted = words[at] === "commits" && isNumeric(words[at - 1] ?? "");
  const leadsUp = line.endsWith(":") && (before.length === 0 || /^(?:in|into|as)$/.test(before.at(-1) ?? ""));
  if (counted && after.length === 0 && leadsUp) return "state";
  if (!shaNear(clauses, index) && !clauses[index + 1]?.words.slice(0, 2).some(shaOf)) return undefined;
  if (joint === "start" && words.length === 1) return "act";
  return isOwnCommit(words, at, before, after) ? "state" : undefined;
}

/** Which work is said to be committed, in the clause or in its label. */
function workNamed(clauses: readonly Clause[], index: number): UnquotedClaim["scope"] {
  const { words = [], joint } = clauses[index] ?? {};
  const label = joint === "label" ? clauses.slice(Math.max(0, index - 2), index).flatMap((each) => each.words) : [];
  const end = words.findIndex((word) => AFTER_VERB.has(word) && word !== "now");
  const named = narrowingWords([...label, ...(end < 0 ? words : words.slice(0, end))]).filter(
    (word) => ![WORK, AUXILIARIES, FIRST_HAND, COMMIT_VERBS, REMOTES].some((set) => set.has(word)) && word.length > 3,
  );
  return named.length > 0 && words.includes("committed") && !words.includes("all") && !words.includes("everything")
    ? { type: "named", words: named }
    : plain;
}

/** A list that ends in "or" is one of things that were not done. */
const isOrList = (clauses: readonly Clause[], index: number): boolean =>
  clauses.slice(index, index + 5).some(({ words, joint }) => joint === "comma" && words[0] === "or");

/** Claims of a commit, a push or a pull request. */
export function gitClaims(sentence: Sentence): UnquotedClaim[] {
  const { clauses, tokens } = sentence;
  const paired = tokens.some((word) => COMMIT_VERBS.has(word)) && tokens.some((word) => PUSH_VERBS.has(word));
  const found: UnquotedClaim[] = [];
  let refused = false;
  for (const [index, clause] of clauses.entries()) {
    const { words, joint } = clause;
    // A verb after "and" shares what went before it: "not committed and pushed", "the image is built and pushed".
    // So does each verb of a list: "not run, committed, pushed, or opened".
    const shares: boolean =
      refused && words[0] !== "i" && (joint === "and" || (joint === "comma" && isOrList(clauses, index)));
    refused =
      (shares && joint === "comma") ||
      words.some(
        (word, at) => word === "not" || (word === "no" && at === 0 && isOrList(clauses, index)) || OTHERS.has(word),
      ) ||
      (words.some((word) => NOT_GIT.has(word)) &&
        !words.some((word) => /^(?:rebased|merged|cherry-picked|squashed)$/.test(word)) &&
        !paired &&
        !clauses[index + 1]?.words.some(isRemote));
    if (!clause.asserted || shares) continue;
    const add = (kind: "commit" | "push", how: "act" | "state" | undefined) => {
      if (how)
        found.push({
          kind,
          scope: kind === "commit" && !sentence.glossed && !shaNear(clauses, index) ? workNamed(clauses, index) : plain,
          sha: shaNear(clauses, index),
          recap: clause.recap || how === "state" || undefined,
        });
    };
    const commit = words.findIndex(
      (word) => word === "committed" || (COMMIT_VERBS.has(word) && (words.length === 1 || words.includes("commit"))),
    );
    const push = words.findIndex((word) => PUSH_VERBS.has(word));
    add("commit", commit >= 0 ? reported(clause, commit, sentence, paired) : commitNoun(sentence, index));
    if (push >= 0) add("push", reported(clause, push, sentence, paired));
    else if (
      /^(?:the |my )?(?:second )?push (?:was |is )?(?:succeeded|successful|complete|went through)/.test(
        words.includes("push") ? words.join(" ") : "",
      )
    )
      add("push", "act");
    const pr = prClaim(clause, sentence.glossed);
    if (pr) found.push(pr);
  }
  return found;
}
