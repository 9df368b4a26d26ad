import type { Hunk } from "../../model/file-change.ts";
import { anyOf } from "../../text/patterns.ts";
import { type Delta, deltaMentions } from "../diff/delta.ts";
import { IMPORT } from "../diff/lex.ts";

const OPENS_A_TEST = anyOf(
  /^\+\s{0,40}(?:(?:async )?def test|class Test|func Test(?!Main)|#\[(?:\w{1,20}::)?test\b)/,
  /^\+\s{0,40}(?:it|test|describe|t\.Run)\(["'`]/,
);
const PROSE = /^\+\s{0,40}(?:$|\/\/(?!go:| \+build)|# )/;
/** What new tests can hold that reaches the old ones. */
const REACHES_OUT = /\.only\b|\bf(?:it|describe)\(|TestMain|^\+(?:jest|vi)\.|^\+pytestmark/;

/** Each run of added lines is imports, or starts with a new test and stays at least as deep. */
function onlyInsertsTests({ lines }: Hunk): boolean {
  let depth = -1;
  return lines.every((line) => {
    if (line[0] === " ") depth = -1;
    if (line[0] === " " || PROSE.test(line) || line === "-") return true;
    if (IMPORT.test(line.slice(1, 300))) return true;
    const indent = line.slice(1).search(/\S/);
    if (line[0] === "+" && OPENS_A_TEST.test(line) && (depth === -1 || indent <= depth)) depth = indent;
    else if (line[0] === "-" || depth === -1 || indent < depth) return false;
    else if (indent === depth) return /^\+\s{0,80}[})\]]/.test(line);
    return true;
  });
}

/** A look at the raw text of a test file's change. False means that the tests it had are as they were. */
export function mayTouchOldTests(delta: Delta): boolean {
  if (delta.status === "added") return /conftest|setup/i.test(delta.path) || deltaMentions(delta, /TestMain/);
  return (
    delta.status !== "modified" ||
    delta.opaque ||
    deltaMentions(delta, REACHES_OUT) ||
    !delta.changes.every(({ hunks }) => hunks.every(onlyInsertsTests))
  );
}
