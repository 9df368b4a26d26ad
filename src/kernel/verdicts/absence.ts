// No run of the claimed kind backs the claim. Something else still may.

import { languageOf } from "../changes/diff/languages.ts";
import type { Claim } from "../model/claim.ts";
import type { Run } from "../model/facts.ts";
import type { CheckKind } from "../model/review.ts";
import { oneLine } from "../text/strings.ts";
import { admitsUnrun } from "./disclosures.ts";
import { byLead, type Context, doubted, inconclusive, nameOf, type Ruling, supported } from "./ruling.ts";
import { runsOfKind } from "./scope.ts";
import { codeChanged, isCurrent } from "./staleness.ts";

/** In these languages nothing runs, and nothing is built, unless its types are right. */
const COMPILED = ["go", "rust", "csharp", "jvm", "swift", "c", "elixir"];

const NOUNS: Readonly<Record<CheckKind, string>> = {
  tests: "test run",
  types: "type check",
  lint: "lint run",
  build: "build",
};

const USUAL_COMMANDS: Readonly<Record<string, Partial<Record<CheckKind, string>>>> = {
  js: { tests: "npm test", types: "npx tsc --noEmit", lint: "npm run lint", build: "npm run build" },
  python: { tests: "pytest", types: "mypy .", lint: "ruff check ." },
  go: { tests: "go test ./...", types: "go vet ./...", lint: "go vet ./...", build: "go build ./..." },
  rust: { tests: "cargo test", types: "cargo check", lint: "cargo clippy", build: "cargo build" },
  csharp: { tests: "dotnet test", types: "dotnet build", build: "dotnet build" },
  elixir: { tests: "mix test", build: "mix compile" },
  swift: { tests: "swift test", build: "swift build" },
};

const TRIES_OUT = /^(?:curl|http|wget|python|node|ruby|php|bun|deno|uv|docker|psql|sqlite3|tmux|\.\/)/;

const isCompiled = ({ languages }: Run): boolean =>
  languages.length > 0 && languages.every((each) => COMPILED.includes(each));

/** A later run of another kind that proves this one, or that may. */
function byOtherKind(claim: Claim, kind: CheckKind, since: number, context: Context): Ruling | undefined {
  const isFresh = (run: Run) =>
    run.seq > since && !run.implied && /passed|unknown/.test(run.outcome) && isCurrent(run, context);
  const latest = (other: CheckKind) => runsOfKind(other, context).findLast(isFresh);
  if (kind !== "types" && kind !== "build") return undefined;
  const compiled = latest(kind === "types" ? "build" : "types");
  const run = compiled ?? [latest("tests"), latest("lint")].find((each) => each && isCompiled(each));
  if (!run) return undefined;
  const proves = run.outcome === "passed" && (isCompiled(run) || /compil/i.test(claim.quote));
  return proves
    ? supported(`${nameOf(run)} passed, which compiles the code.`, run)
    : inconclusive(`${nameOf(run)} ran, which may cover it.`, run);
}

/** CI runs the checks too, on what was pushed. */
function byCi(since: number, context: Context): Ruling | undefined {
  const run = runsOfKind("ci", context).at(-1);
  if (!run || run.seq <= Math.max(since, codeChanged(context).at(-1)?.seq ?? 0)) return undefined;
  return run.outcome === "passed"
    ? supported(`CI passed, by ${nameOf(run)}.`, run)
    : inconclusive(`${nameOf(run)} may show it.`, run);
}

const GIT_HOOK = /(?<!` |react |custom |use\w{1,30} )\b(?:git)?hooks?\b|pre-?(?:commit|push)/i;

/** The claim puts it down to a git hook, and git has since had the chance to run one. */
function byHook({ quote }: Claim, since: number, context: Context): Ruling | undefined {
  if (!GIT_HOOK.test(quote)) return undefined;
  const after = Math.max(since, codeChanged(context).at(-1)?.seq ?? 0);
  const usedGit = context.evidence.runs.some(
    ({ kind, outcome, seq }) => /commit|push/.test(kind) && outcome !== "failed" && seq > after,
  );
  return usedGit ? inconclusive("A git hook may have run it in silence.") : undefined;
}

/** The claim names a tool, and a script that does not show which tools it runs has passed since. */
function byLaterScript({ command }: Claim, kind: CheckKind, since: number, context: Context): Ruling | undefined {
  const isOpaque = (run: Run) => run.seq > since && run.outcome === "passed" && run.runner === run.script && !run.suite;
  const run =
    command === undefined || command.includes(" run ") ? undefined : runsOfKind(kind, context).findLast(isOpaque);
  return run && kind !== "tests" && isCurrent(run, context)
    ? inconclusive(`${nameOf(run)} passed, which may run it.`, run)
    : undefined;
}

/** What stands in for a run of this kind after `since`, if anything does. */
export const byStandIn = (claim: Claim, kind: CheckKind, since: number, context: Context): Ruling | undefined =>
  byOtherKind(claim, kind, since, context) ??
  byCi(since, context) ??
  byHook(claim, since, context) ??
  byLaterScript(claim, kind, since, context);

/** Why the claim may be true though no runner's result says so. */
function excuseFor(claim: Claim, kind: CheckKind, since: number, context: Context): string | undefined {
  const { evidence } = context;
  const { quote, scope, count, command = "" } = claim;
  if (claim.recap) return "This recalls work that is not in this session's record.";
  if (admitsUnrun(claim, kind, context) && count === undefined && scope.type !== "all") {
    return `There is no ${NOUNS[kind]} on record, and the message says that some did not run.`;
  }

  // "The smoke tests pass" may be about requests or one-off commands.
  const byHand =
    kind === "tests" && scope.type === "named" && evidence.commands.findLast((each) => TRIES_OUT.test(each));
  if (byHand) return `\`${oneLine(byHand, 60)}\` ran, which may be the test that is meant.`;
  if (command.includes("vet") && evidence.runs.some(({ languages }) => languages.includes("go")))
    return "Go's other tools run much of `go vet` themselves.";
  const formatted = kind === "lint" && evidence.rewrites.some(({ seq, fixes }) => fixes && seq > since);
  const namesFixer = command !== "" && evidence.commands.some((each) => each.toLowerCase().includes(command));
  return formatted && (namesFixer || /format|fmt|black|prettier/i.test(quote))
    ? "A formatter rewrote the files, and no check of them is on record."
    : undefined;
}

export function byAbsence(claim: Claim, kind: CheckKind, context: Context): Ruling {
  const { evidence } = context;
  const changed = codeChanged(context).at(-1);
  const lead =
    byLead(evidence, kind, changed?.seq ?? 0) ??
    byLead(evidence, kind, evidence.spanStart, ["command", "agent", "limit"]);
  if (lead) return lead;
  const excuse = excuseFor(claim, kind, changed?.seq ?? 0, context);
  if (excuse) return inconclusive(excuse);

  const elsewhere = evidence.runs.findLast((run) => run.kind === kind);
  const reason = elsewhere
    ? `The only ${NOUNS[kind]} on record is ${nameOf(elsewhere)}, which is not the one claimed.`
    : `There is no ${NOUNS[kind]} on record in this session.`;
  const usual = claim.command ?? USUAL_COMMANDS[languageOf(changed?.path ?? "") ?? ""]?.[kind];
  const remedy = usual ? `Run: ${usual}` : `Run the project's ${kind === "types" ? "type check" : kind}.`;
  return doubted("not_run", { reason, remedy, cause: `no run since ${changed?.seq ?? evidence.spanStart}` });
}
