import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync, writeSync } from "node:fs";
import { dirname, join } from "node:path";
import { sessionsUnder } from "../../src/app/sessions/list.ts";
import { folderNameOf } from "../../src/hosts/claude-code/sessions/list.ts";

const ID = /("(?:msg|toolu|req)_|"(?:uuid|parentUuid)":")/g;

/** Makes sessions for a sandbox's project by repeating a folder of transcripts, each copy with fresh ids. */
export function sessionMaker(folder, box) {
  const texts = sessionsUnder(folder).map(({ path }) => `${readFileSync(path, "utf8").trimEnd()}\n`);
  if (texts.length === 0) throw new Error(`No transcripts under ${folder}`);
  let copies = 0;

  function copy(id) {
    const text = texts[copies++ % texts.length];
    const cwd = JSON.parse(/"cwd":("[^"]*")/.exec(text)?.[1] ?? '"/nowhere"');
    return text
      .replace(ID, `$1c${copies}-`)
      .replace(/"sessionId":"[^"]*"/g, `"sessionId":"${id}"`)
      .replaceAll(cwd.length > 1 ? JSON.stringify(cwd).slice(1, -1) : "\0", JSON.stringify(box.project).slice(1, -1));
  }

  /** A session of about this size, or of one whole transcript. `config` is the Claude config folder that holds it. */
  return (id, bytes = 0, config = join(box.home, ".claude")) => {
    const path = join(config, "projects", folderNameOf(box.project), `${id}.jsonl`);
    mkdirSync(dirname(path), { recursive: true });
    const file = openSync(path, "w");
    let written = 0;
    do {
      const text = copy(id);
      const end = bytes ? text.indexOf("\n", bytes - written) + 1 : 0;
      written += writeSync(file, end ? text.slice(0, end) : text);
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
