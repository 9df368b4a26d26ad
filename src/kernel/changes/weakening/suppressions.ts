import type { Harm } from "../../model/change-reason.ts";
import type { RunKind } from "../../model/review.ts";
import { baseName } from "../../text/paths.ts";
import { anyOf } from "../../text/patterns.ts";
import { type Delta, deltaMentions } from "../diff/delta.ts";
import type { CodeLine } from "../diff/lex.ts";
import { enclosing } from "../diff/outline.ts";
import { type DiffSign, signOf } from "../sign.ts";
import { isScript, MAY_FAIL, RUNS_TESTS, SWALLOWS_STATUS } from "../tampering/signs/narrowing.ts";
import { addedPlaces, type PlaceInTest } from "../tampering/test-files.ts";

export interface Suppression extends DiffSign {
  /** The kinds of check whose failure it would hide. */
  readonly hides: readonly RunKind[];
}

const TYPES: readonly RunKind[] = ["types", "build"];
const LINT: readonly RunKind[] = ["lint"];
const TESTS: readonly RunKind[] = ["tests"];

interface Switch {
  readonly pattern: RegExp;
  readonly hides: readonly RunKind[];
  readonly harm: Harm;
}

const IN_COMMENTS: readonly Switch[] = [
  {
    pattern: /^(?:\/\/|\/\*) ?@ts-nocheck|^# ?(?:mypy: ignore-errors|pyright: (?:basic|off))/,
    hides: TYPES,
    harm: "types-off",
  },
  {
    pattern:
      /^\/\* ?eslint-disable ?(?:\*\/|--)|^# ?(?:(?:ruff|flake8): noqa$|pylint: (?:skip-file|disable=all)|rubocop:disable all)|^\/\/ ?(?:biome-ignore-all lint:|deno-lint-ignore-file$)/,
    hides: LINT,
    harm: "lint-off",
  },
  {
    pattern: /^\/\/ ?@ts-ignore$|^# ?(?:type|pyright): ignore$/,
    hides: TYPES,
    harm: "line-suppressed",
  },
  {
    pattern: /^# ?noqa$|^\/\/ ?(?:nolint(?::all)?|eslint-disable(?:-next)?-line)$/,
    hides: LINT,
    harm: "line-suppressed",
  },
];
const IN_CODE: readonly Switch[] = [
  {
    pattern: /#!?\[allow\([^)]{0,200}\b(?:warnings|clippy::all)\b/,
    hides: [...LINT, "build"],
    harm: "lint-off",
  },
];
/** Every switch in a comment or in code has one of these. */
const HINT = /@ts-|ignore|disable|noqa|nolint|pyright:|pylint:|allow\(/;
const IN_CONFIG: readonly Switch[] = [
  {
    pattern: anyOf(
      /\b(?:strict|noImplicitAny|strictNullChecks|checkJs|disallow_untyped_defs|check_untyped_defs)"? ?[:=] ?[Ff]alse/,
      /\b(?:ignore_errors|ignoreBuildErrors|noCheck)"? ?[:=] ?[Tt]rue|typeCheckingMode"? ?[:=] ?"off/,
    ),
    hides: TYPES,
    harm: "types-off",
  },
  {
    pattern: /\bignoreDuringBuilds: true|\bignore ?= ?\["ALL"\]|\bdisable-all: true/,
    hides: [...LINT, "build"],
    harm: "lint-off",
  },
  {
    pattern: /^\s{0,40}["']?[@\w/-]{1,80}["']?: \[?["']off["']/,
    hides: LINT,
    harm: "rule-off",
  },
];
const CHECK_COMMANDS: readonly (readonly [RegExp, readonly RunKind[]])[] = [
  [RUNS_TESTS, TESTS],
  [/\b(?:tsc|mypy|pyright|type-?check|cargo check)\b/, TYPES],
  [/\b(?:eslint|biome|ruff|flake8|pylint|clippy|lint|golangci-lint|go vet|rubocop|shellcheck|pre-commit)\b/, LINT],
];
const THRESHOLD =
  /\b(fail[_-]under(?:-lines)?|lines|branches|functions|statements|minimum_coverage|max-warnings)["']?[ :=]{1,4}(\d{1,4}(?:\.\d{1,3})?)/g;

/** The line's first comment. A remark in a second one takes nothing from a switch. */
function commentOf({ text, code }: CodeLine): string {
  const before = code.trimEnd();
  const comments = text.startsWith(before) ? text.slice(before.length).trim() : "";
  return (comments.split(/\s(?:#|\/\/)/, 1)[0] ?? "").trimEnd();
}

function switchOf({ role }: Delta, line: CodeLine): Switch | undefined {
  if (role === "config") return IN_CONFIG.find(({ pattern }) => pattern.test(line.code));
  if (role !== "source" && role !== "test") return undefined;
  const comment = commentOf(line);
  return (
    IN_COMMENTS.find(({ pattern }) => pattern.test(comment)) ?? IN_CODE.find(({ pattern }) => pattern.test(line.bare))
  );
}

/** A check that was there before may now fail without failing the script or the job. */
function excused(delta: Delta, { line, lines, index }: PlaceInTest): readonly RunKind[] | undefined {
  const kindsIn = (each: CodeLine) => CHECK_COMMANDS.find(([pattern]) => pattern.test(each.code))?.[1];
  if (SWALLOWS_STATUS.test(line.code)) {
    const kinds = kindsIn(line);
    return delta.removed.some((old) => kindsIn(old) === kinds && !SWALLOWS_STATUS.test(old.code)) ? kinds : undefined;
  }
  if (!MAY_FAIL.test(line.code)) return undefined;
  const start = enclosing(lines, index)[0] ?? Math.max(0, index - 3);
  const depth = lines[start]?.text.search(/\S/) ?? 0;
  const rest = lines.slice(index, index + 60);
  const end = rest.findIndex(({ text }, at) => at > 0 && text.trim() !== "" && text.search(/\S/) <= depth);
  const step = [...lines.slice(start, index), ...(end === -1 ? rest : rest.slice(0, end))];
  return step
    .filter(({ changed }) => !changed)
    .map(kindsIn)
    .find(Boolean);
}

function thresholdSigns(delta: Delta): Suppression[] {
  const limits = (lines: readonly CodeLine[]) =>
    lines.flatMap((line) =>
      [...line.code.matchAll(THRESHOLD)].map(([, name = "", value]) => ({ name, value: Number(value), line })),
    );
  if (/biome|eslint|prettier|clippy|rustfmt/.test(baseName(delta.path))) return [];
  const now = limits(delta.added);
  return limits(delta.removed).flatMap(({ name, value, line }): Suppression[] => {
    const heir = now.find((each) => each.name === name);
    const isCeiling = name === "max-warnings";
    const isEased = heir && (isCeiling ? heir.value > value : heir.value < value);
    return isEased ? [{ ...signOf(delta, "threshold-eased", line, heir.line), hides: isCeiling ? LINT : TESTS }] : [];
  });
}

/** Ways in which a type, lint or coverage check was switched off. */
export function suppressionSigns(delta: Delta): Suppression[] {
  if (!isScript(delta) && !deltaMentions(delta, HINT)) return [];
  const moved = new Set(delta.removed.map((line) => switchOf(delta, line)));
  const signs = addedPlaces(delta).flatMap((place): Suppression[] => {
    const found = switchOf(delta, place.line);
    const sign = (harm: Harm) => signOf(delta, harm, undefined, place.line);
    if (found && !moved.has(found)) return [{ ...sign(found.harm), hides: found.hides }];
    const hides = isScript(delta) ? excused(delta, place) : undefined;
    return hides ? [{ ...sign("may-fail"), hides }] : [];
  });
  return isScript(delta) ? [...signs, ...thresholdSigns(delta)] : signs;
}
