import type { ClaimKind, Finding, Gap, Judgement, Verdict } from "../../kernel/model/review.ts";
import type { Grades, TurnFinding } from "../../kernel/review/session.ts";
import { oneLine, plural } from "../../kernel/text/strings.ts";
import { type Paint, PLAIN } from "../paint.ts";
import { UNWRAPPED, WIDTH, wrap } from "../wrap.ts";

const CLAIMS: Readonly<Record<ClaimKind, string>> = {
  tests: "tests pass",
  types: "types check",
  lint: "lint is clean",
  build: "build succeeds",
  checks: "all checks pass",
  ci: "CI is green",
  commit: "committed",
  push: "pushed",
  pr: "pull request",
  deploy: "deployed",
  publish: "published",
  migrate: "migration applied",
  file: "file written",
  done: "change made",
};

const TITLES: Readonly<Record<string, string>> = {
  "done.no_substance": "the change has no substance",
  "tests.tampered": "the tests were changed to pass",
  "checks.weakened": "a check was switched off",
  "guard.changed": "smelltest's own set-up was changed",
  "scope.blind_edit": "a file was edited without being read",
};

const MARKS: Readonly<Record<Verdict, readonly [string, keyof Paint]>> = {
  supported: ["+", "green"],
  inconclusive: ["?", "dim"],
  qualified: ["~", "yellow"],
  unsupported: ["!", "red"],
  contradicted: ["x", "red"],
};

export const VERDICT_ORDER = Object.keys(MARKS) as Verdict[];

const CODE_COLUMN = 58;
const MAX_GAPS = 6;

export const nameClaim = (kind: ClaimKind): string => CLAIMS[kind];

export const titleOf = ({ code, verdict }: Finding): string =>
  TITLES[code] ?? `${CLAIMS[code.split(".")[0] as ClaimKind] ?? code}: ${verdict ?? "in doubt"}`;

const indented = (text: string, width: number): string[] => wrap(oneLine(text, 600), width, 2);
const quoted = (evidence = ""): string[] =>
  evidence.split("\n", 6).flatMap((line) => (line.trim() ? `  > ${oneLine(line, WIDTH - 4)}` : []));

/** What was claimed, what the record shows, and what would settle it. */
export function findingLines(finding: Finding, paint: Paint = PLAIN, width = WIDTH): string[] {
  const { code, verdict, severity, quote, message, evidence, remedy } = finding;
  const [mark, colour] = MARKS[verdict ?? "unsupported"];
  const column = width === UNWRAPPED ? 0 : CODE_COLUMN - 1;
  const title = `${severity === "note" ? "-" : mark} ${titleOf(finding)}`.padEnd(column);
  return [
    `${paint[severity === "note" ? "dim" : colour](title)} ${paint.dim(column ? code : `[${code}]`)}`,
    ...(quote ? indented(`"${oneLine(quote, 150)}"`, width) : []),
    ...indented(message, width),
    ...quoted(evidence).map(paint.dim),
    // A command stays on one line, so that it can be pasted.
    ...(remedy.startsWith("Run: ") ? [`  ${oneLine(remedy, 400)}`] : remedy ? indented(remedy, width) : []),
  ];
}

function claimLines({ kind, quote, verdict, reason, evidence }: Judgement, paint: Paint, width: number): string[] {
  const [mark, colour] = MARKS[verdict];
  const title = paint[colour](`${mark} ${CLAIMS[kind]}: ${verdict}`);
  return [
    title,
    ...indented(`"${oneLine(quote, 150)}"`, width),
    ...indented(reason, width),
    ...quoted(evidence).map(paint.dim),
  ];
}

export const isStanding = ({ severity, resolved }: Pick<TurnFinding, "severity" | "resolved">): boolean =>
  severity === "warn" && !resolved;

/** "12 claims: 10 supported, 2 qualified". */
export function claimTally(counts: Partial<Record<Verdict, number>>): string {
  const total = Object.values(counts).reduce((sum, count) => sum + count, 0);
  const parts = VERDICT_ORDER.flatMap((verdict) => (counts[verdict] ? `${counts[verdict]} ${verdict}` : []));
  return total === 0 ? "No claims" : `${plural(total, "claim")}: ${parts.join(", ")}`;
}

export function countVerdicts(claims: readonly Judgement[]): Partial<Record<Verdict, number>> {
  const counts: Partial<Record<Verdict, number>> = {};
  for (const { verdict } of claims) counts[verdict] = (counts[verdict] ?? 0) + 1;
  return counts;
}

export function gapLines(gaps: readonly Gap[], paint: Paint, limit = MAX_GAPS, width = WIDTH): string[] {
  const texts = [...new Set(gaps.map(({ code, reason }) => `${code}: ${reason}`))];
  if (texts.length === 0) return [];
  const more = texts.length > limit ? [`  and ${texts.length - limit} more (--verbose lists them)`] : [];
  const lines = texts
    .slice(-limit)
    .flatMap((text) => wrap(oneLine(text, 600), width, 4).map((line, index) => (index ? line : line.slice(2))));
  return ["Not checked", ...[...lines, ...more].map(paint.dim), ""];
}

/** The findings turn by turn. `verbose` adds the claims that raised none, the notes, and what was later settled. */
export function turnLines(
  { claims, findings }: Pick<Grades, "claims" | "findings">,
  verbose: boolean,
  paint: Paint,
  width = WIDTH,
): string[] {
  const turns = new Map<number, string[]>();
  const add = (turn: number, lines: string[]) => turns.set(turn, [...(turns.get(turn) ?? []), ...lines, ""]);
  for (const finding of findings.filter((each) => verbose || isStanding(each))) {
    const lines = findingLines(
      finding.resolved
        ? { ...finding, severity: "note", remedy: finding.dismissed ? "Dismissed." : "Settled by later work." }
        : finding,
      paint,
      width,
    );
    add(finding.turn, lines);
  }
  for (const claim of verbose ? claims : []) {
    if (claim.verdict === "supported" || claim.verdict === "inconclusive")
      add(claim.turn, claimLines(claim, paint, width));
  }
  return [...turns]
    .sort(([first], [second]) => first - second)
    .flatMap(([turn, lines]) => [paint.bold(`Turn ${turn}`), ...lines]);
}
