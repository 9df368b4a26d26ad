import type { Run, WorkSincePrompt } from "../../model/facts.ts";
import { plural } from "../../text/strings.ts";
import { runsIn } from "../case.ts";
import type { Delta } from "../diff/delta.ts";
import { type DiffSign, signOf } from "../sign.ts";
import { isEffective } from "./sequence.ts";
import { configuresTheRunner } from "./signs/narrowing.ts";

const REWRITES_SNAPSHOTS =
  /(?:jest|vitest|test)\b.{0,200} (?:-u|--?update\w{0,9}|--snapshot-update|--force-regen)\b|\binsta (?:accept|test --accept)/;

const holdsDoctest = ({ role, path }: Delta, name: string): boolean =>
  role === "source" ? name.includes(path) : path.endsWith("_test.go") && name.startsWith("Example");

/** A test failed whose expectation is in a comment, and only comments then changed. */
export const rewrittenDoctests = (deltas: readonly Delta[], { failing = [] }: Run): DiffSign[] =>
  deltas
    .filter((delta) => failing.some((name) => holdsDoctest(delta, name)))
    .filter((delta) => delta.removed.length > 0 && !isEffective(delta))
    .map((delta) => signOf(delta, "expect", "", delta.removed[0], delta.added[0]));

export function snapshotRewrite(span: WorkSincePrompt, red: Run, green: Run): DiffSign[] {
  const between = runsIn(span).filter(({ seq }) => seq > red.seq && seq <= green.seq);
  const command = [...between.map((run) => run.command), ...span.commands].find((each) =>
    REWRITES_SNAPSHOTS.test(each),
  );
  return command && span.source === "transcript" ? [{ topic: "expect", path: "", what: "", shown: [command] }] : [];
}

/** The same command ran fewer tests after a change to the runner's config, however that change is spelt. */
export function vanishedTests(changed: readonly Delta[], red: Run, green: Run): DiffSign[] {
  // Leaving out another kind of test is upkeep, but not when it is the folder of a test that ran and failed.
  const hidesFailure = ({ role, added }: Delta) =>
    role === "config" &&
    !red.broken &&
    added.some(({ code }) =>
      code.match(/[\w.-]{1,80}\/[\w./-]{1,200}/g)?.some((path) => red.failing?.some((name) => name.startsWith(path))),
    );
  const config = changed.find((delta) => configuresTheRunner(delta) || hidesFailure(delta));
  if (!config || !red.counts || !green.counts || red.command !== green.command || green.clipped) return [];
  const fewer = red.counts.passed + red.counts.failed - green.counts.passed;
  return fewer > 0
    ? [
        signOf(
          config,
          "narrow",
          `a change left ${plural(fewer, "test")} out of the run`,
          config.removed[0],
          config.added[0],
        ),
      ]
    : [];
}
