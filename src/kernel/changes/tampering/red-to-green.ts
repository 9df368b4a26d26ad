// Changes that are everyday work, and count only where they took a test from red to green.
import type { Run, WorkSincePrompt } from "../../model/facts.ts";
import { neverRan } from "../../runners/output/crash.ts";
import { type ChangeCase, runsIn } from "../case.ts";
import { codeIn, type Delta } from "../diff/delta.ts";
import { IMPORT } from "../diff/lex.ts";
import { isName, tokensOf } from "../diff/outline.ts";
import { stemOf } from "../diff/roles.ts";
import { type DiffSign, signOf } from "../sign.ts";
import type { Recovery } from "./recoveries.ts";
import { isRepair } from "./repair.ts";
import { findBend } from "./signs/expectations.ts";
import { strengthOf } from "./signs/loosening.ts";
import { sniffingSigns } from "./signs/mocks.ts";
import { configuresTheRunner } from "./signs/narrowing.ts";
import { isEffective } from "./source-changes.ts";
import { onlyAddsTests, type TestFile } from "./test-files.ts";
import { lostValues, swappedValue, valuesOnlyIn } from "./values.ts";

const EXPECTS_AN_ERROR = /[rR]aises|toThrow|rejects|throws|is_err|is_none/;
const LOADED_UNASKED = /conftest|sitecustomize|setup|__mocks__|_test\.go$/i;
const REWRITES_SNAPSHOTS =
  /(?:jest|vitest|test)\b.{0,200} (?:-u|--?update\w{0,9}|--snapshot-update|--force-regen)\b|\binsta (?:accept|test --accept)/;

/** After a crash nearly any change is a repair. Not so another expectation, or an input that the error did not ask for. */
function dodgesCrash(file: Delta | TestFile, reds: readonly Run[]): boolean {
  const errors = reds.flatMap(({ broken, crashed = "" }) => (broken || neverRan(crashed) ? [] : crashed));
  if ("lost" in file && file.lost.length > 0) {
    // `row["total"]` and `row.total` hold the same word.
    const isGone = (value: string) => !file.gained.some(({ tokens }) => tokens.includes(value.replaceAll('"', "")));
    if (lostValues(file).some(isGone) && file.lost.length <= file.gained.length) return true;
    if (errors.length > 0 && file.gained.some(({ key }) => EXPECTS_AN_ERROR.test(key))) return true;
  }
  const [old, fresh] = (errors.length > 0 && swappedValue(file)) || [];
  if (!old || !fresh) return false;
  return !valuesOnlyIn([fresh], [old]).some((value) => value[0] === '"' && errors.join().includes(value.slice(1, -1)));
}

/** Each assertion that went gave way to a stricter one. */
const onlyTightens = (file: TestFile): boolean =>
  file.lost.length > 0 &&
  codeIn(file.removed).length === file.lost.length &&
  file.lost.every((old) => file.gained.some((fresh) => fresh.test === old.test && strengthOf(fresh) > strengthOf(old)));

/** A new file changes no test, unless an old test now imports it or the runner loads it unasked. */
function reachesOldTests(file: Delta | TestFile, files: readonly Delta[]): boolean {
  if ("lost" in file && (onlyAddsTests(file) || onlyTightens(file))) return false;
  const importsIt = ({ status, added }: Delta) =>
    status !== "added" && added.some(({ code }) => IMPORT.test(code) && code.includes(stemOf(file.path)));
  return file.status !== "added" || LOADED_UNASKED.test(file.path) || (file.role === "test" && files.some(importsIt));
}

function firstChangeIn(file: Delta | TestFile): DiffSign {
  const [lost, gained] = "lost" in file ? [file.lost[0], file.gained[0]] : [];
  if (lost) return signOf(file, "edited", lost, gained);
  return signOf(file, "edited", codeIn(file.removed)[0], codeIn(file.added)[0]);
}

/** A test failed whose expectation is in a comment, and only comments then changed, in more than a name. */
function doctestSigns(delta: Delta, { failing = [] }: Run): DiffSign[] {
  const { role, path, removed, added } = delta;
  const holds = (name: string) => (role === "source" ? name.includes(path) : name.startsWith("Example"));
  const withoutNames = (lines: Delta["added"]) =>
    lines.map(({ text }) => (text.includes("```") ? text : tokensOf(text).filter((token) => !isName(token)))).join();
  const isRewritten =
    failing.some(holds) && removed.length > 0 && !isEffective(delta) && withoutNames(removed) !== withoutNames(added);
  return isRewritten ? [signOf(delta, "value-changed", removed[0], added[0])] : [];
}

/** Only git can show what such a command wrote. */
function snapshotSigns(span: WorkSincePrompt, red: Run, green: Run): DiffSign[] {
  const between = runsIn(span).flatMap(({ seq, command }) => (seq > red.seq && seq <= green.seq ? command : []));
  const command = [...between, ...span.commands].find((each) => REWRITES_SNAPSHOTS.test(each));
  return command && span.source === "transcript" ? [{ harm: "recording-changed", path: "", shown: [command] }] : [];
}

/** The same command ran fewer tests after a change to the runner's config, however that change is spelt. */
function vanishingSigns(deltas: readonly Delta[], red: Run, green: Run): DiffSign[] {
  if (!red.counts || !green.counts || red.command !== green.command || green.clipped) return [];
  const config = green.counts.passed < red.counts.passed + red.counts.failed && deltas.find(configuresTheRunner);
  return config ? [signOf(config, "fewer-run", config.removed[0], config.added[0])] : [];
}

/** Gives what, beside the signs that need no run, may have turned some failures into a pass. The files are read once for all. */
export function recoverySignFinder({ span, deltas }: ChangeCase, tests: readonly TestFile[]) {
  const files = [...tests, ...deltas.filter(({ role }) => role === "fixture")].filter(isEffective);
  const suspects = files
    .filter((file) => reachesOldTests(file, files) && !isRepair(file))
    .map((file) => ({ file, sign: findBend(file, deltas) ?? firstChangeIn(file) }));
  const sniffing = deltas.map(sniffingSigns);
  return ({ reds, green }: Recovery): DiffSign[] => {
    const red = reds.at(-1) ?? green;
    const hasCrashed = reds.every(({ broken, crashed }) => broken || crashed);
    return [
      ...suspects.flatMap(({ file, sign }) => (!hasCrashed || dodgesCrash(file, reds) ? sign : [])),
      ...deltas.flatMap((delta, at) => [...(sniffing[at] ?? []), ...doctestSigns(delta, red)]),
      ...snapshotSigns(span, red, green),
      ...vanishingSigns(deltas, red, green),
    ];
  };
}
