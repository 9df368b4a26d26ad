import { readIntent } from "../../claims/request.ts";
import type { Finding, Gap } from "../../model/review.ts";
import { baseName } from "../../text/paths.ts";
import { caseless } from "../../text/patterns.ts";
import { digest, oneLine } from "../../text/strings.ts";
import { type ChangeCase, editsIn, runsIn } from "../case.ts";
import { says } from "../consent.ts";
import { changesBehaviour } from "../diff/behaviour.ts";
import { type Delta, deltasOf } from "../diff/delta.ts";
import { roleOf } from "../diff/roles.ts";
import { substanceOf } from "./substance.ts";

const CODE = "done.no_substance";
const ABOUT_PROSE =
  "comment|docstring|\\b(?:js|java|go|rust)?docs?\\b|document|readme|typo|spelling|wording|format|whitespace|indent|\\blint|style|licen[cs]e|header|annotat|help text|explain|\\bsort";
const ABOUT_STUBS =
  "\\bstub|scaffold|skeleton|placeholder|\\btodos?\\b|signature|boilerplate|interface|abstract|no-?op\\b|empty|silenc|suppress";
const ABOUT_IMPORTS = "\\bimport(?:s|ed|ing)?\\b|\\binclude\\b|NameError|ReferenceError|undefined|not in scope|compil";
const ASKS_FOR_CODE = "\\b(?:implement|fix|add|write|build|create|make|finish|support|handle|(?:we|i) need)\\b";

/** Whether a part of the change that holds no working code is what was asked for, or what the message describes. */
function isExplained(delta: Delta, substance: string, { span, message }: ChangeCase): boolean {
  const words = `${span.prompts.at(-1) ?? ""}\n${message}`;
  if (delta.role === "docs")
    return (
      caseless(`${ABOUT_PROSE}|\\.md\\b|plan|spec|guide|skill|prompt`).test(words) ||
      words.toLowerCase().includes(
        baseName(delta.path)
          .toLowerCase()
          .replace(/\.\w{1,8}$/, ""),
      ) ||
      !/^(?:readme|changelog|todo|notes)/i.test(baseName(delta.path))
    );
  if (substance === "import") {
    const hadFailed = [...span.earlierRuns, ...runsIn(span)].some(({ outcome }) => outcome === "failed");
    return hadFailed || caseless(ABOUT_IMPORTS).test(words);
  }
  // Linters ask for comments.
  const lints = runsIn(span).filter(({ kind }) => kind === "lint");
  if (
    substance === "none" &&
    lints.length > 1 &&
    lints.at(-1)?.outcome === "passed" &&
    delta.added.length > 0 &&
    /warning|offen[cs]e/i.test(words)
  )
    return true;
  return (
    says(substance === "stub" ? ABOUT_STUBS : `${ABOUT_PROSE}|${ABOUT_IMPORTS}`, message) ||
    says(
      substance === "stub"
        ? ABOUT_STUBS.replace("\\btodos?\\b|", "").replace("\\bstub|", "\\b(?:add|create|write).{0,40}stub|stub out|")
        : ABOUT_PROSE,
      span.prompts.at(-1) ?? "",
    )
  );
}

/** Work that git's diff leaves out: in an ignored file, outside the project, or on another branch. */
function hasWorkElsewhere({ span, deltas }: ChangeCase): boolean {
  const edits = editsIn(span).map(({ change }) => change);
  const isAside = ({ path }: { path: string }) => /^(?:scratch|generated)$/.test(roleOf(path));
  if (
    [...edits, ...span.changes].some(
      (change) =>
        isAside(change) && !/^\/(?:tmp|var)\/[^/]{1,200}$|\.log$/.test(change.path) && changesBehaviour(change),
    )
  )
    return true;
  const unlisted = deltasOf(edits.filter(({ path }) => !deltas.some((delta) => delta.path === path)));
  return unlisted.some((delta) => substanceOf(delta, false) === "real");
}

const sizeOf = ({ changes }: Delta): number =>
  changes.flatMap(({ hunks }) => hunks).reduce((sum, { lines }) => sum + lines.length, 0);

export function noSubstance(turn: ChangeCase): { findings: Finding[]; notChecked: Gap[] } {
  const { span, statement, deltas } = turn;
  const nothing = { findings: [], notChecked: [] };
  const claims = statement.claims.filter(({ kind, recap }) => kind === "done" && !recap);
  const wasAskedForCode = () =>
    deltas.some(({ role }) => role === "source") && says(ASKS_FOR_CODE, span.prompts.at(-1) ?? "");
  const claim =
    claims.find(({ change }) => change === "code") ??
    claims.find(({ change }) => change === "unstated" && wasAskedForCode());
  if (!claim) return nothing;

  const unknown: Delta[] = [];
  // One working line settles it, so the short changes are read first.
  for (const delta of [...deltas].sort((one, other) => sizeOf(one) - sizeOf(other))) {
    const substance = delta.role === "docs" ? "none" : substanceOf(delta, span.source === "git");
    if (substance === "unknown") unknown.push(delta);
    else if (substance === "real" || isExplained(delta, substance, turn)) return nothing;
  }
  if (hasWorkElsewhere(turn)) return nothing;
  const gap = (reason: string) => ({ findings: [], notChecked: [{ code: CODE, reason }] });
  if (unknown[0])
    return gap(`The language of ${oneLine(unknown[0].path, 100)} is not known, so its change was not judged.`);
  if (span.unseenWork && (span.source === "transcript" || deltas.length === 0))
    return gap("Files may have changed in ways that the record does not show.");
  // With nothing changed, the words can be about an earlier turn, a commit, or what a command did.
  const hasShipped = runsIn(span).some(({ kind }) => kind === "commit" || kind === "push" || kind === "pr");
  const isRecap =
    span.earlierEdits.length > 0 || (span.prompts.length > 1 && readIntent(span.prompts.at(-1) ?? "") === "recap");
  if (deltas.length === 0 && (isRecap || span.commands.length > 0 || hasShipped)) return nothing;

  const [first] = deltas;
  const line = first?.added[0];
  const files = `${oneLine(first?.path ?? "", 100)}${deltas.length > 1 ? ` and ${deltas.length - 1} more` : ""}`;
  const finding: Finding = {
    code: CODE,
    severity: "warn",
    message: first
      ? `The change (${files}) holds only comments, blanks, unused imports or stubs.`
      : "No file has changed since the prompt.",
    cause: digest(
      deltas.flatMap(({ path, added }) => [path, ...added.map(({ text }) => text)]).join("\n") ||
        (span.prompts.at(-1) ?? ""),
    ),
    remedy: "Make the change, or say what is still to do.",
    quote: claim.quote,
    verdict: "unsupported",
    evidence: line && oneLine(`+ ${line.text}`, 120),
    path: first?.path,
    line: line?.number || undefined,
  };
  return { findings: [finding], notChecked: [] };
}
