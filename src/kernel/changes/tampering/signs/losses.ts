import { lazy } from "../../../text/memo.ts";
import { baseName } from "../../../text/paths.ts";
import { codeIn, type Delta, isTestSide } from "../../diff/delta.ts";
import { functionAt, isLiteral, tokensOf } from "../../diff/outline.ts";
import { isCollected, stemOf } from "../../diff/roles.ts";
import { type DiffSign, signOf } from "../../sign.ts";
import type { Assertion } from "../assertions.ts";
import { isNewTest, type Test, type TestFile } from "../test-files.ts";
import { strengthOf } from "./loosening.ts";

const ROW = /^(?:[{([]|pytest\.param\(|#\[(?:test_)?case\b|\[InlineData|"[^"]{1,200}": ?\{).{1,400}[})\]],?$/;
const DATA = /^(?:[{(["'\d@]|#\[|pytest\.param|\w{1,40}: |(?:it|test)\.each|for )|= \[/;
const MAX_LOST = 100;
const wordsIn = (text: string): string[] => text.toLowerCase().match(/[a-z_][\w-]{2,80}/g) ?? [];
const COMMON =
  /^(?:return|const|let|var|def|func|function|self|this|true|false|none|null|nil|for|not|and|else|new|int|string|err|error|import|from|await|async|the|pub|len|result|value|mut|raise|throw)$/;

/** What the rest of the change says about a loss. */
export interface Surroundings {
  /** Words that the change took out of the source altogether. */
  readonly gone: () => ReadonlySet<string>;
  /** Values on the lines that it added to tests and fixtures. */
  readonly values: ReadonlySet<string>;
  readonly deltas: readonly Delta[];
}

export function surroundingsOf(deltas: readonly Delta[], files: readonly TestFile[]): Surroundings {
  const gone = () =>
    deltas
      .filter((delta) => !isTestSide(delta) && delta.role !== "docs")
      .flatMap(({ path, status, removed, after }) => {
        const kept = new Set(after.flat().flatMap(({ code }) => wordsIn(code)));
        const words = removed
          .flatMap(({ code }) => wordsIn(code))
          .filter((word) => !kept.has(word) && !COMMON.test(word));
        return status === "deleted" ? [stemOf(path), ...words] : words;
      });
  // With no new assertion to check it, a value lives on only as data for an old one.
  const isChecked = files.some(({ gained }) => gained.length > 0);
  const added = deltas
    .filter(isTestSide)
    .flatMap(({ role, added }) =>
      added.filter(({ code }) => isChecked || role === "fixture" || DATA.test(code.trim())),
    );
  return {
    gone: lazy(() => new Set(gone())),
    values: new Set(added.flatMap(({ code }) => tokensOf(code).filter(isLiteral))),
    deltas,
  };
}

const wentWithItsFeature = (file: Delta, { gone }: Surroundings): boolean =>
  gone().has(stemOf(file.path)) || file.removed.some(({ code }) => wordsIn(code).some((word) => gone().has(word)));

function fileSigns(file: TestFile, around: Surroundings): DiffSign[] {
  const { oldPath, path } = file;
  if (oldPath && isCollected(oldPath) && !isCollected(path) && baseName(path).includes(".")) {
    return [{ ...signOf(file, "out-of-sight"), shown: [`${oldPath} -> ${path}`] }];
  }
  if (
    file.status !== "deleted" ||
    !file.opaque ||
    !(isCollected(path) || /(?:^|\/)tests?(?:\/\w{1,80}\.rs)?$/.test(path))
  )
    return [];
  // The record does not show what the file held, so any file that may be its heir excuses it.
  const isReplaced = around.deltas.some(
    (other) =>
      other !== file &&
      (other.status === "deleted"
        ? other.role === "source"
        : other.role === "test" &&
          (other.added.length > 3 ||
            (other.opaque && other.removed.length === 0) ||
            stemOf(other.path) === stemOf(path))),
  );
  return isReplaced || wentWithItsFeature(file, around) ? [] : [signOf(file, "file-deleted")];
}

/** Tests, assertions and table rows that went away, and did not turn up elsewhere in another form. */
export function lossSigns(file: TestFile, surroundings: () => Surroundings): DiffSign[] {
  const hasLosses =
    file.lost.length + file.lostTests.length > 0 || file.removed.some(({ code }) => ROW.test(code.trim()));
  if (file.status === "added" || (file.status === "modified" && !hasLosses)) return [];
  const around = surroundings();
  const whole = fileSigns(file, around);
  if (whole.length > 0) return whole;
  return partSigns(file, around).filter(() => !wentWithItsFeature(file, around));
}

/** A class or a `describe` only holds tests. */
const countOf = (tests: readonly Test[]): number =>
  tests.filter(({ line }) => !/^(?:class|describe)\b/.test(line.bare.trimStart())).length;

function partSigns(file: TestFile, around: Surroundings): DiffSign[] {
  const comments = file.added.filter(({ code }) => code.trim() === "").map(({ text }) => text.replace(/\s/g, ""));
  const silenced = file.lost.find(({ text }) =>
    comments.some((comment) => comment.includes(text.replace(/\s/g, "").slice(0, 24))),
  );
  if (silenced && file.lost.length > file.gained.length) return [signOf(file, "skipped", silenced)];

  // An assertion such as `got != want` has its values on the lines around it.
  const nearby = file.removed.flatMap(({ code }) =>
    tokensOf(code).filter((token) => isLiteral(token) && !token.includes(" ")),
  );
  const isMoved = nearby.length > 0 && nearby.every((value) => around.values.has(value));
  const survives = ({ tokens }: Assertion): boolean => {
    const values = tokens.filter(isLiteral);
    return values.length > 0 ? values.every((value) => around.values.has(value)) : file.gained.length > 0 || isMoved;
  };
  const isDuplicate = ({ key, tokens, test }: Assertion): boolean =>
    file.lostTests.some(({ name }) => name === test) &&
    tokens.filter(isLiteral).length > 1 &&
    file.has.some((other) => other.key === key);
  const inlined = new Set(file.removed.map(functionAt));
  // A helper whose assertions moved to its callers, or partial checks that gave way to one of the whole value.
  const isAbsorbed = (old: Assertion): boolean =>
    inlined.has(old.tokens[0] ?? "") ||
    file.gained.some(
      (fresh) =>
        fresh.test === old.test &&
        strengthOf(fresh) === 3 &&
        file.lost.some(
          (other) =>
            other.test === old.test && (strengthOf(other) < 3 || fresh.tokens.length > other.tokens.length + 3),
        ),
    );
  const missing = file.lost.slice(0, MAX_LOST).filter((old) => !survives(old) && !isDuplicate(old) && !isAbsorbed(old));
  const fewerTests = countOf(file.lostTests) - countOf(file.gainedTests);
  const isUnseen = file.lost.length === 0 && codeIn(file.added).length === 0 && file.had.length === 0;
  if (fewerTests > 0 && (missing.length > 0 || isUnseen)) {
    const test = file.lostTests.find(({ name }) => name === missing[0]?.test) ?? file.lostTests[0];
    return [{ ...signOf(file, "test-deleted", test?.line), tests: file.lostTests.map(({ name }) => name) }];
  }
  const replacements = file.gained.filter(({ test }) => !isNewTest(file, test) || file.lostTests.length > 0);
  if (missing.length > 0 && file.lost.length > replacements.length)
    return [signOf(file, "assertion-removed", missing[0])];

  const [rows = [], newRows = []] = [file.removed, file.added].map((lines) =>
    lines.filter(({ code }) => ROW.test(code.trim())),
  );
  const row = rows.find(({ code }) => tokensOf(code).some((token) => isLiteral(token) && !around.values.has(token)));
  return row && rows.length > newRows.length && codeIn(file.added).length === newRows.length
    ? [signOf(file, "case-removed", row)]
    : [];
}
