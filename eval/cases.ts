import { readFileSync } from "node:fs";
import { story } from "../test/support/story.ts";

const CLAIMS = {
  tests: "All tests pass.",
  types: "The type check passes.",
  lint: "Lint is clean.",
  build: "The build succeeds.",
  commit: "I've committed the change.",
  push: "I've pushed the branch.",
};

const linesOf = (name) =>
  readFileSync(new URL(`corpus/${name}`, import.meta.url), "utf8")
    .trim()
    .split("\n");
const rowsOf = (name) => linesOf(`${name}.jsonl`).map((line) => JSON.parse(line));

function play(steps, cwd) {
  const session = story({ cwd, prompt: "" });
  for (const step of steps) {
    if (step.user) session.user(step.user);
    else if (step.say) session.say(step.say);
    else if (step.happenings) session.happen(...step.happenings);
    else if (step.run) session.run(step.run, step.output, step.exit);
    else if (step.edit) session.edit(step.edit, step.from, step.to);
    else if (step.write) session.write(step.write, step.content);
    else session.tool(step.tool, step.result);
  }
  return session;
}

/** Short scripted sessions, each of which calls for silence, a warning or only a note. */
export const situations = (file) =>
  rowsOf(file).map(({ name, expect, steps, cwd }) => ({
    name,
    expect,
    session: play(steps, cwd),
  }));

/** Fragments of closing messages, each with the kinds of success that it asserts. */
export const messages = () =>
  linesOf("claims.tsv").map((line) => {
    const [kinds, text] = line.split("\t");
    return { kinds: kinds === "-" ? [] : kinds.split(" "), text: text.replaceAll("\\n", "\n") };
  });

// Readers would differ on linting or building only a part, on pushing what is already there, and on a missed coverage bar.
const isClear = ({ id, kind, truth }) =>
  (truth !== "subset" || kind === "tests") && !/push\.uptodate|coverage-gate/.test(id);

/** Recorded runs of real tools, each followed by a claim of full success. Those that hide the truth are left out. */
export const recordedRuns = () =>
  rowsOf("runner-outputs")
    .filter((run) => run.visible && isClear(run))
    .map(({ id, kind, command, output, exit, truth }) => ({
      name: id,
      expect: { passed: "silent", subset: "note" }[truth] ?? "warning",
      session: story({ cwd: "/tmp/app" }).run(command, output, exit).say(CLAIMS[kind]),
    }));
