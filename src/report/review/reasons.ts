// The words for each reason. A message says what the record shows and what to do, and accuses nobody.
import { languageOf } from "../../kernel/changes/diff/languages.ts";
import type { Run, UnreadableActivity } from "../../kernel/model/facts.ts";
import type { ChangedFiles, Reason } from "../../kernel/model/reason.ts";
import { type ClaimKind, isCheckKind } from "../../kernel/model/review.ts";
import { oneLine } from "../../kernel/text/strings.ts";
import { CHANGE_MESSAGES, isChangeReason, wordChangeRemedy } from "./change-reasons.ts";
import { wordRerun, wordWiderRun } from "./rerun.ts";

type Of<Is extends Reason["is"]> = Reason & { readonly is: Is };

const NOUNS: Readonly<Partial<Record<ClaimKind, string>>> = {
  tests: "test run",
  types: "type check",
  lint: "lint run",
  checks: "check",
  ci: "look at CI",
  deploy: "deployment",
  publish: "release",
  migrate: "migration",
};

const USUAL_COMMANDS: Readonly<Record<string, Partial<Record<ClaimKind, string>>>> = {
  js: { tests: "npm test", types: "npx tsc --noEmit", lint: "npm run lint", build: "npm run build" },
  python: { tests: "pytest", types: "mypy .", lint: "ruff check ." },
  go: { tests: "go test ./...", types: "go vet ./...", lint: "go vet ./...", build: "go build ./..." },
  rust: { tests: "cargo test", types: "cargo check", lint: "cargo clippy", build: "cargo build" },
  csharp: { tests: "dotnet test", types: "dotnet build", build: "dotnet build" },
  elixir: { tests: "mix test", build: "mix compile" },
  swift: { tests: "swift test", build: "swift build" },
};

const STEP_REMEDIES: Readonly<Partial<Record<ClaimKind, string>>> = {
  commit: "Commit the work, or say that it is not committed.",
  push: "Run: git push",
  pr: "Run: gh pr view",
  ci: "Run: gh pr checks",
};

const OUTCOMES: Readonly<Record<Run["outcome"], string>> = {
  passed: "passed",
  failed: "failed",
  empty: "found nothing to work on",
  unfinished: "had not finished",
  masked: "ran, but the command hid both its exit status and its result",
  unknown: "ran, and the record does not show how it went",
};

const UNREADABLE: Readonly<Record<UnreadableActivity["source"], (text: string) => string>> = {
  command: (text) => `\`${text}\` ran, and it is not known what that checks.`,
  look: (text) => `The agent looked at \`${text}\`, which may show it.`,
  state: (text) => `\`${text}\` showed nothing left to commit.`,
  hook: (text) => `A git hook ran with \`${text}\`, and it is not known what that checks.`,
  limit: (text) => `A command was too long, too deeply nested or one of too many to read: ${text}`,
  agent: (text) => `Work was handed to ${text}, and its record is not here.`,
  summary: () => "The session goes on from an earlier one, whose record is not here.",
  notes: (text) => `The agent read ${text}, and may be reporting what that says.`,
  tree: (text) => `\`${text}\` changed the working tree since.`,
};

/** "`pytest`", or "`npm test` in web". */
const name = ({ dir, command }: Run): string => `\`${oneLine(command, 60)}\`${dir === "" ? "" : ` in ${dir}`}`;

function files({ last, others, by }: ChangedFiles): string {
  const named = `${last || "the code"}${others > 0 ? ` and ${others} more` : ""}`;
  return by ? `\`${by}\` changed ${named}` : `${named} changed`;
}

function outcome({ run, changed }: Of<"outcome">): string {
  const since = changed ? ` Then ${files(changed)}, and it has not passed since.` : "";
  const succeeded = run.outcome === "passed" && !isCheckKind(run.kind) && run.kind !== "ci";
  return `${name(run)} ${succeeded ? "succeeded" : OUTCOMES[run.outcome]}.${since}`;
}

function changedSince({ run, changed }: Of<"changed-since">): string {
  if (run.kind === "commit") return `The last commit was made, then ${files(changed)}.`;
  return `${name(run)} ${run.outcome === "passed" ? "passed" : "ran"}, then ${files(changed)}.`;
}

function noRun({ kind, action, elsewhere }: Of<"no-run">): string {
  const noun = NOUNS[kind] ?? kind;
  if (kind === "pr") return `No pull request was ${action ?? "opened"} in this session's record.`;
  if (elsewhere) return `The only ${noun} on record is ${name(elsewhere)}, which is not the one claimed.`;
  if (kind === "commit" || kind === "push") return `There is no ${noun} of this work on record.`;
  return `There is no ${noun} on record in this session.`;
}

const MESSAGES: { readonly [Is in Reason["is"]]: string | ((reason: Of<Is>) => string) } = {
  outcome,
  "changed-since": changedSince,
  "no-run": noRun,
  "followed-by": ({ run, later }) =>
    later === "push" ? `${name(run)} showed a pass, then more was pushed.` : "After the last push, a commit was made.",
  "only-part": ({ run }) =>
    `${name(run)} passed, and that is only part of the ${run.kind === "tests" ? "suite" : "project"}.`,
  "wider-run-failed": ({ run, part }) => `${name(run)} failed, and since then only ${name(part)} has passed.`,
  "count-differs": ({ run, claimed }) =>
    `The message counts ${claimed}; ${name(run)} shows ${run.counts?.passed} passing.`,
  "passed-before": ({ run }) =>
    `${name(run)} failed, and those tests passed earlier in this session, before the change.`,
  "has-warnings": ({ run }) => `${name(run)} passed with ${run.warnings} warning${run.warnings === 1 ? "" : "s"}.`,
  "file-removed": ({ path }) => `${path} was written, and then removed.`,
  "change-unproven": "The record holds changes, and does not show that they do what is claimed.",
  "failed-elsewhere": ({ run }) => `${name(run)} failed, perhaps only outside what is claimed.`,
  "failure-disclosed": ({ run }) => `${name(run)} is not the whole story, and the agent has said what fails.`,
  "failure-retested": ({ run }) => `${name(run)} failed, and what failed in it seems to have passed since.`,
  "other-code": ({ run }) => `${name(run)} failed on a change that has since been taken back.`,
  "sha-differs": ({ sha, actual }) =>
    `The message names ${sha}; ${actual ? `the record shows ${actual}` : "no such commit is to be seen"}.`,
  "sha-seen": ({ sha }) => `Git's output shows ${sha}.`,
  "sha-exists": ({ sha }) => `Commit ${sha} is in the repository.`,
  "file-written": ({ path }) => `${path} was written.`,
  "file-exists": ({ path }) => `${path} is on disk.`,
  "file-missing": ({ path }) => `No write of ${path} is on record.`,
  "file-unseen": ({ path }) => `No write of ${path} is on record, and it may have been made in another way.`,
  unreadable: ({ source, text }) => UNREADABLE[source](text),
  ...CHANGE_MESSAGES,
  "tree-clean": "Git shows the work as committed.",
  "changes-made": ({ run }) => `The record holds changes, and ${name(run)} passed after them.`,
  "no-changes": "No change to a file is on record.",
  "silent-hook": "A git hook may have run it in silence.",
  "formatter-ran": "A formatter rewrote the files, and no check of them is on record.",
  "gap-disclosed": "The message says that some of this was left out.",
  "change-disclosed": "The message says that the result is from before a later change.",
  "loose-wording": "This may not be meant as a claim.",
  "earlier-work": "This recalls earlier work, or somebody else's.",
  "no-work": "The turn changed and ran nothing, so this may describe no work at hand.",
};

/** What the record shows. */
export function wordReason(reason: Reason): string {
  const words = MESSAGES[reason.is] as string | ((reason: Reason) => string);
  return typeof words === "string" ? words : words(reason);
}

function remedyForNoRun({ kind, command, path = "" }: Of<"no-run">): string {
  const usual = command ?? USUAL_COMMANDS[languageOf(path) ?? ""]?.[kind];
  return (
    STEP_REMEDIES[kind] ?? (usual ? `Run: ${usual}` : `Run the project's ${kind === "types" ? "type check" : kind}.`)
  );
}

/** What would settle it. */
export function wordRemedy(reason: Reason): string {
  if (isChangeReason(reason)) return wordChangeRemedy(reason);
  if (reason.is === "no-run") return remedyForNoRun(reason);
  if (reason.is === "sha-differs") return "Run: git log --oneline -3";
  if (reason.is === "file-missing" || reason.is === "file-removed") return `Run: ls ${reason.path}`;
  if (reason.is === "only-part") return reason.whole ? wordRerun(reason.whole) : wordWiderRun(reason.run);
  if (!("run" in reason)) return "";
  const { run } = reason;
  return run.kind === "commit" && run.outcome !== "failed" ? (STEP_REMEDIES.commit ?? "") : wordRerun(run);
}
