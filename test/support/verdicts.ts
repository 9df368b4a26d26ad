import assert from "node:assert/strict";
import { test } from "node:test";
import { reviewOf } from "./review.ts";

/** A test that the last turn's claims get these: a finding's code where there is a warning, and else the verdict. */
export function expectVerdicts(name, expected, session, { config = {}, world = undefined } = {}) {
  test(name, () => {
    const { claims, findings } = reviewOf(session, config, world);
    const found = claims
      .filter(({ kind }) => kind !== "done")
      .map(
        ({ kind, verdict }) =>
          findings.find(
            (each) => each.severity === "warn" && each.verdict === verdict && each.code.startsWith(`${kind}.`),
          )?.code ?? verdict,
      );
    assert.equal(found.join(" "), expected);
  });
}
