import { readCall } from "../../../../src/kernel/evidence/commands/read-call.ts";

export const effectsOf = (command, output = "", exit = 0, taught = []) =>
  readCall(
    { command, dialect: "posix", cwd: "/srv/shop", ending: exit ? "nonzero" : "zero", output, seen: "all" },
    taught,
  );

export const runsOf = (...call) => effectsOf(...call).flatMap(({ type, run }) => (type === "run" ? [run] : []));

/** The runs that a call is meant for, as "tests passed, lint failed". */
export const outcomesOf = (...call) =>
  runsOf(...call)
    .filter(({ implied }) => !implied)
    .map(({ kind, outcome }) => `${kind} ${outcome}`)
    .join(", ");
