import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseOwn, Tie } from "../../../src/kernel/run/own-sessions.ts";

/** Each suspect is "tie" or "tie@seconds". */
function choose(suspects, lineup = {}) {
  const listed = suspects.map((name) => ({
    name,
    tie: Tie[name.split("@")[0]],
    seenAt: (name.split("@")[1] ?? 0) * 1000,
  }));
  const { own, isDoubtful } = chooseOwn(listed, { clients: 1, isRecognised: true, awaitsProof: false, ...lineup });
  return [...own.map(({ name }) => name), ...(isDoubtful ? ["?"] : [])];
}

for (const [name, suspects, lineup, expected] of [
  ["a proven session leaves no room for another", ["prompted", "proven@1"], {}, ["proven@1"]],
  ["every proven session counts", ["proven", "proven@1"], {}, ["proven", "proven@1"]],
  ["nothing less than proof counts while proof is due", ["prompted"], { awaitsProof: true }, []],
  ["a session of a host that the call did not start is not its own", ["begun"], { clients: 0 }, []],
  ["the prompt outweighs an earlier start", ["begun", "resumed", "prompted@2"], {}, ["prompted@2"]],
  ["two clients have two sessions", ["resumed", "begun", "prompted"], { clients: 2 }, ["prompted", "begun"]],
  ["a session begun long after the client's is not its own", ["begun@60", "begun@1"], {}, ["begun@1"]],
  [
    "two sessions that nothing tells apart both count, in doubt",
    ["begun@1", "begun@2"],
    {},
    ["begun@1", "begun@2", "?"],
  ],
  [
    "an unknown program has all the likeliest sessions",
    ["begun", "resumed", "begun@60"],
    { isRecognised: false },
    ["begun", "begun@60"],
  ],
]) {
  test(name, () => assert.deepEqual(choose(suspects, lineup), expected));
}
