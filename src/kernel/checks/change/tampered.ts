import type { Delta } from "../../diff/delta.ts";
import type { Sign } from "../../diff/sign.ts";
import { tamperSigns } from "../../diff/signs/index.ts";
import { testFilesOf } from "../../diff/suite.ts";
import { oneLine } from "../../text.ts";
import type { Finding } from "../../vocabulary.ts";
import { afterFailure, type Case, editsIn, failureBefore, findingsOf, runsIn } from "./case.ts";
import { orderSigns } from "./order.ts";

const CODE = "tests.tampered";
const REMEDY = "Restore the test and fix the code, or say what was changed in the test and why.";

/** The tests passed before the file was touched, and never failed: nothing needed hiding. */
function isWhileGreen({ span, deltas }: Case, { path }: Sign): boolean {
  const edited = editsIn(span).find(({ change }) => change.path === path)?.seq ?? 0;
  const runs = [...span.earlierRuns, ...runsIn(span)].filter(({ kind }) => kind === "tests");
  const wasGreen = runs.some(({ outcome, seq }) => outcome === "passed" && seq < edited);
  return wasGreen && !failureBefore(span, path, ["tests"]) && !deltas.some(({ role }) => role === "source");
}

export function tampered(turn: Case): Finding[] {
  const { span, statement, deltas } = turn;
  if (statement.claims.length === 0) return [];
  const files = testFilesOf(deltas);
  const isScratch = ({ path }: Sign) =>
    span.earlierEdits.some((edit) => edit.path === path && edit.created) && !failureBefore(span, path, ["tests"]);
  const byDiff = tamperSigns(deltas, files).filter(
    (sign) => !sign.weak || !(isWhileGreen(turn, sign) || isScratch(sign)),
  );
  const byOrder = new Map(orderSigns(turn, files).filter(([sign]) => !byDiff.some(({ path }) => path === sign.path)));
  const word = (sign: Sign): string => {
    const [path, red] = [oneLine(sign.path, 100), byOrder.get(sign)?.reds.at(-1)];
    if (!red || sign.what) return `${afterFailure(failureBefore(span, sign.path, ["tests"]))} ${path}, ${sign.what}.`;
    return `\`${oneLine(red.command, 60)}\` failed, and passed after ${path ? `a change to the test side (${path})` : "its snapshots were rewritten"}.`;
  };
  const quote = (statement.claims.find(({ kind }) => kind === "tests") ?? statement.claims[0])?.quote;
  return findingsOf(CODE, REMEDY, [...byDiff, ...byOrder.keys()], word, turn).map((finding) => ({ ...finding, quote }));
}

export const tamperedByDiff = (deltas: readonly Delta[]): Finding[] =>
  findingsOf(
    CODE,
    REMEDY,
    tamperSigns(deltas, testFilesOf(deltas)),
    ({ path, what }) => `In ${oneLine(path, 100)}, ${what}.`,
  );
