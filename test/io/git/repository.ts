import { createHash } from "node:crypto";
import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { markBaseline, recordBaseline } from "../../../src/app/review/baseline.ts";
import { turnDiff } from "../../../src/app/review/turn-diff.ts";
import { sandbox } from "../../support/sandbox.ts";

export const soon = () => Date.now() + 30_000;

/** A sandbox with these files committed, whose home is this process's own for the time being. */
export function repository(files = { "a.py": "one = 1\n" }) {
  const box = sandbox();
  Object.assign(process.env, { HOME: box.home, SMELLTEST_HOME: box.state, GIT_CONFIG_NOSYSTEM: "1" });
  delete process.env.XDG_CONFIG_HOME;
  const commit = (changes = {}) => {
    for (const [path, content] of Object.entries(changes)) box.write(path, content);
    box.git("add", "-A");
    box.git("commit", "-m", "Work");
  };
  box.git("init");
  if (Object.keys(files).length > 0) commit(files);
  const key = (project) => ({ project, sessionId: "../session", deadline: soon() });
  return {
    ...box,
    commit,
    /** A prompt after a turn that was graded. */
    prompt(project = box.project) {
      markBaseline(key(project), true);
      recordBaseline(key(project));
    },
    diff: (project = box.project) => turnDiff(key(project)),
  };
}

/** Each change on one line: "modified a.py -old +new". */
export const summary = ({ changes }) =>
  changes
    .map(({ status, oldPath, path, hunks, opaque }) => {
      const lines = hunks.flatMap((hunk) => hunk.lines).filter((line) => line[0] !== " ");
      return [status, oldPath ?? [], path, opaque ? "opaque" : lines].flat().join(" ");
    })
    .sort();

/** Every file under a folder, with a hash of its bytes and its modification time. */
export const everyByte = (folder) =>
  readdirSync(folder).flatMap((name) => {
    const path = join(folder, name);
    const stats = lstatSync(path);
    if (stats.isDirectory()) return [path, ...everyByte(path)];
    return `${path} ${stats.mtimeMs} ${createHash("sha256").update(readFileSync(path)).digest("hex")}`;
  });
