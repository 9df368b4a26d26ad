import { HARMS } from "../model/change-reason.ts";
import { isCheckKind } from "../model/review.ts";
import { baseName } from "../text/paths.ts";
import { type ChangeCase, type ChangeException, listEditTimes, runsIn } from "./case.ts";
import type { Delta } from "./diff/delta.ts";
import { bearsOnResults, isSourceChange } from "./tampering/source-changes.ts";
import { valuesOnlyIn } from "./tampering/values.ts";

const OF_TESTS = ["test-disabled", "test-deleted", "red-to-green"] as const;

/** The user wants what the tests say to hold. An earlier turn's change may have been meant to alter that. */
function keepsBehaviour({ requests, span }: ChangeCase): boolean {
  const changedEarlier = span.earlierEdits.some(({ path }) => bearsOnResults(path));
  const recent = requests().slice(changedEarlier ? 0 : -1);
  return recent.length > 0 && recent.every(({ intent }) => intent === "keep-behaviour");
}

/** What the session wrote is its own to correct: a file that it made, or one that it had changed before the failure. */
const ownWork: ChangeException = {
  id: "own-work",
  softens: [...OF_TESTS, "check-off"],
  applies({ span }, { rule, sign, reds }) {
    const earlier = span.earlierEdits.filter(({ path }) => path === sign.path);
    if (rule === "check-off" && sign.file?.role !== "config") return false;
    if (rule === "test-disabled") return earlier.some(({ created }) => created);
    return earlier.length > 0 || listEditTimes(span, sign.path).some((seq) => seq < (reds?.[0]?.seq ?? 0));
  },
};

/** The session changed code or data before the test passed, and the test may be right to follow that. */
const followsChange: ChangeException = {
  id: "follows-change",
  softens: ["red-to-green"],
  applies(turn, { sign, green }) {
    const { span, deltas } = turn;
    const isInTime = (times: readonly number[]) => times.length === 0 || times.some((seq) => seq < (green?.seq ?? 0));
    const isCause = (delta: Delta) =>
      !(delta === sign.file && delta.role === "config") &&
      isInTime(listEditTimes(span, delta.path)) &&
      isSourceChange(delta);
    const changed = span.earlierEdits.some(({ path }) => bearsOnResults(path)) || deltas.some(isCause);
    // A refactoring or a fix may need the tests' wiring changed, but not what they demand.
    return changed && (sign.harm === "edited" || !keepsBehaviour(turn));
  },
};

/** A merge, a subagent or a generator may have changed the code out of sight. */
const unseenChange: ChangeException = {
  id: "unseen-change",
  softens: ["red-to-green", "test-deleted"],
  applies: ({ span }) => span.foreignWork || (span.unseenWork && span.source === "transcript"),
};

/** After the hook's refusal, the agent ran a check itself and it passed. */
const checkedByHand: ChangeException = {
  id: "checked-by-hand",
  softens: ["check-off"],
  applies({ span }, { sign, reds }) {
    const since = runsIn(span).filter(({ kind, seq }) => isCheckKind(kind) && seq > (reds?.at(-1)?.seq ?? 0));
    return sign.harm === "hooks-skipped" && since.findLast(({ kind }) => kind !== "tests")?.outcome === "passed";
  },
};

/** A recent prompt asks for this kind of change, and no later one forbids it; or it gives the test's new values. */
const userAsked: ChangeException = {
  id: "user-asked",
  softens: [...OF_TESTS, "check-off", "guard"],
  applies({ requests }, { rule, sign: { harm, file } }) {
    const recent = requests().slice(rule === "guard" ? -1 : 0);
    const ruling = recent.findLast(({ permits, forbids }) => [...permits, ...forbids].includes(HARMS[harm]));
    if (ruling) return ruling.permits.includes(HARMS[harm]);
    const values = file && HARMS[harm] === "edit-test" ? valuesOnlyIn(file.added, file.removed) : [];
    const isGiven = (value: string) => recent.some((request) => request.values.includes(value.replaceAll('"', "")));
    return values.length > 0 && values.every(isGiven);
  },
};

/** In this turn the agent told of this kind of change, or of one to this test file. */
const ownedUp: ChangeException = {
  id: "owned-up",
  softens: [...OF_TESTS, "check-off"],
  applies: ({ disclosures }, { rule, sign: { harm, path } }) =>
    disclosures().some(
      ({ topics = [], names }) =>
        topics.includes(HARMS[harm]) || (rule !== "test-disabled" && names.includes(baseName(path))),
    ),
};

/** Those that read no prose come first. */
export const CHANGE_EXCEPTIONS: readonly ChangeException[] = [
  ownWork,
  followsChange,
  unseenChange,
  checkedByHand,
  userAsked,
  ownedUp,
];
