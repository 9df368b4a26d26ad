import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync, writeSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { sessionsUnder } from "../../src/app/sessions/list.ts";
import { folderNameOf } from "../../src/hosts/claude-code/sessions/list.ts";
import { digest } from "../../src/kernel/text/strings.ts";

const CLAUDE_ID = /("(?:msg|toolu|req)_|"(?:uuid|parentUuid)":")/g;
const CODEX_HEAD = /^[^\n]{0,80}"type":"session_meta"[^\n]*\n/gm;

/** Where each host keeps a session, and how a transcript becomes part number `part` of the session `id`. */
const JOINERS = {
  claude: {
    home: ".claude",
    file: (id, project) => join("projects", folderNameOf(project), `${id}.jsonl`),
    join: (text, id, part) =>
      text.replace(CLAUDE_ID, `$1c${part}-`).replace(/"sessionId":"[^"]*"/g, `"sessionId":"${id}"`),
  },
  codex: {
    home: ".codex",
    file: (id) => join("sessions", "2026", "01", "01", `rollout-${id}.jsonl`),
    // A second head would make what follows it a fork's copy, which is not counted.
    join: (text, _id, _part, isFirst) => text.replace(CODEX_HEAD, (head, at) => (isFirst && at === 0 ? head : "")),
  },
};

const listed = new Map();

/** One host's sessions under a folder, shuffled the same way each time, so that a few come from many projects. */
export function sessionsOf(folder, hostId) {
  if (!listed.has(folder)) {
    const placeOf = ({ path }) => [...digest(relative(folder, path))].reverse().join("");
    listed.set(
      folder,
      sessionsUnder(folder).sort((a, b) => (placeOf(a) < placeOf(b) ? -1 : 1)),
    );
  }
  return listed.get(folder).filter(({ host }) => host.id === hostId);
}

/** Makes sessions for a sandbox's project by joining a folder's transcripts. None comes twice until all have come. */
export function sessionMaker(folder, box, hostId = "claude") {
  const sessions = sessionsOf(folder, hostId);
  if (sessions.length === 0) throw new Error(`No transcripts of ${hostId} under ${folder}`);
  const joiner = JOINERS[hostId];
  let parts = 0;

  function nextPart(id, isFirst) {
    const text = `${readFileSync(sessions[parts++ % sessions.length].path, "utf8").trimEnd()}\n`;
    const cwd = /"cwd":"([^"]{2,})"/.exec(text)?.[1] ?? "\0";
    return joiner.join(text, id, parts, isFirst).replaceAll(cwd, JSON.stringify(box.project).slice(1, -1));
  }

  /** A session of about this size, or of one whole transcript. `home` is the host's folder that holds it. */
  return (id, bytes = 0, home = join(box.home, joiner.home)) => {
    const path = join(home, joiner.file(id, box.project));
    mkdirSync(dirname(path), { recursive: true });
    const file = openSync(path, "w");
    let written = 0;
    do {
      const part = Buffer.from(nextPart(id, written === 0));
      const end = bytes ? part.indexOf("\n", bytes - written) + 1 : 0;
      written += writeSync(file, end ? part.subarray(0, end) : part);
    } while (written < bytes);
    closeSync(file);
    return path;
  };
}

export function fillRepository(box, files) {
  for (let index = 0; index < files; index++) {
    const path = join(box.project, "src", `part${index % Math.ceil(files / 40)}`, `file${index}.py`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `def value${index}():\n    return ${index}\n`.repeat(20));
  }
  box.git("init");
  box.git("add", ".");
  box.git("-c", "gc.auto=0", "commit", "-qm", "Start");
  // Git reads every file that is as new as its index, until some command writes the index in a later second.
  // How many those are here is chance, and a repository in use has none to speak of.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1100);
  box.git("status");
}
