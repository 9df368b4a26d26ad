import type { RaisedFinding } from "../model/grade.ts";
import { digest, oneLine } from "../text/strings.ts";
import type { ChangeCase, ChangeRule, Suspicion } from "./case.ts";
import { CHANGE_EXCEPTIONS } from "./exceptions.ts";

const MAX_SUSPICIONS = 200;
const MAX_FINDINGS = 20;
const CODES: Readonly<Record<ChangeRule, string>> = {
  "test-disabled": "tests.tampered",
  "test-deleted": "tests.tampered",
  "red-to-green": "tests.tampered",
  "test-weakened": "tests.tampered",
  "check-off": "checks.weakened",
  guard: "guard.changed",
};

function raise(suspicion: Suspicion, turn?: ChangeCase): RaisedFinding {
  const { rule, weight, sign, reds, allowed } = suspicion;
  const exceptions = CHANGE_EXCEPTIONS.filter(({ softens }) => weight === "warn" && softens.includes(rule));
  const excuse = turn && exceptions.find(({ applies }) => applies(turn, suspicion))?.id;
  const [code, path] = [CODES[rule], sign.path || undefined];
  const claim = turn?.claims.find(({ kind }) => kind === "tests") ?? turn?.claims[0];
  return {
    code,
    severity: excuse ? "note" : weight,
    reason: { is: "harm", harm: sign.harm, path, red: reds?.at(-1), excuse, allowed },
    cause: `${sign.path} ${digest(sign.shown.join("\n"))}`,
    quote: code === "tests.tampered" ? claim?.quote : undefined,
    evidence: sign.shown.map((line) => oneLine(line, 120)).join("\n") || undefined,
    path,
    line: sign.line,
    ...(allowed && { allowed }),
    trace: [excuse ? { code, rule, weight, exception: excuse } : { code, rule, weight }],
  };
}

/** One finding for each code and file: its first warning that no exception softens, or else its first note. */
export function judgeSuspicions(suspicions: readonly Suspicion[], turn?: ChangeCase): RaisedFinding[] {
  const warningsFirst = <T>(items: readonly T[], isWarning: (item: T) => boolean): T[] => [
    ...items.filter(isWarning),
    ...items.filter((item) => !isWarning(item)),
  ];
  const raised = warningsFirst(suspicions, ({ weight }) => weight === "warn")
    .slice(0, MAX_SUSPICIONS)
    .map((suspicion) => raise(suspicion, turn))
    // That a test file was edited, with good reason, is no news.
    .filter(({ reason }) => !(reason.is === "harm" && reason.harm === "edited" && reason.excuse));
  const byPlace = new Map<string, RaisedFinding>();
  for (const finding of warningsFirst(raised, ({ severity }) => severity === "warn")) {
    // Each reason is there to be read.
    const place = `${finding.code} ${finding.path ?? finding.cause} ${finding.allowed ? finding.line : ""}`;
    if (!byPlace.has(place)) byPlace.set(place, finding);
  }
  return [...byPlace.values()].slice(0, MAX_FINDINGS);
}
