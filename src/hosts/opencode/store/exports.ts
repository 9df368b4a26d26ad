// Files that `opencode export` wrote. A subagent's is found by its `parentID`, in the same folder.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readAt } from "../../../io/fs/lines.ts";
import { listFolder } from "../../../io/fs/list-folder.ts";
import { jsonlFiles } from "../../../io/fs/log-store.ts";
import { decodeText } from "../../../io/fs/text-file.ts";
import { UsageError } from "../../../kernel/model/usage-error.ts";
import { type JsonObject, parseObject, textOf } from "../../../kernel/text/json.ts";
import { byText } from "../../../kernel/text/memo.ts";
import type { ListedSession } from "../../sessions.ts";
import { type SessionSource, toStoredSession } from "./stored-session.ts";

const HEAD_BYTES = 2 ** 13;
// The client says "Exporting session" on stderr, which `2>&1` puts first.
const START = /^[^{]{0,200}\{\s{0,40}"info"\s{0,40}:\s{0,40}\{/;
const HEAD_FIELD = /"(?:id"\s{0,4}:\s{0,4}"ses|(?:parentID|directory|title)"\s{0,4}:\s{0,4}")(?:[^"\\]|\\.){0,4096}"/g;

/** Empty for a file that is no export. */
function readHead(path: string): JsonObject {
  const bytes = Buffer.allocUnsafe(HEAD_BYTES);
  const { text } = decodeText(bytes.subarray(0, readAt(path, bytes, 0)));
  if (!START.test(text)) return {};
  const [info = ""] = text.split('"messages"', 1);
  return parseObject(`{${info.match(HEAD_FIELD)?.join() ?? ""}}`) ?? {};
}

function readHeads(folder: string): { readonly path: string; readonly head: JsonObject }[] {
  return listFolder(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    try {
      return entry.isFile() && /\.json$/i.test(path) ? [{ path, head: readHead(path) }] : [];
    } catch {
      // It cannot be told from another program's file.
      return [];
    }
  });
}

const readHeadsOnce = byText(readHeads);

export const exportSource: SessionSource = {
  stat: jsonlFiles.stat,
  readHead,
  load(path) {
    const { text } = decodeText(readFileSync(path));
    const session = parseObject(text.slice(text.indexOf("{")));
    if (!session) throw new UsageError(`${path} is an OpenCode export that is cut short or damaged. Export it again.`);
    return toStoredSession(session);
  },
  listChildren(path) {
    const { id } = readHead(path);
    const children = readHeadsOnce(dirname(path)).filter(({ head }) => id && head.parentID === id);
    return children.map((child) => child.path);
  },
};

/** The exports at any depth, but for a subagent's that has its parent's beside it. */
export function listExports(folder: string): ListedSession[] {
  const files = readHeads(folder).filter(({ head }) => head.id);
  const ids = new Set(files.map(({ head }) => head.id));
  const here = files
    .filter(({ head }) => !ids.has(head.parentID))
    .map(({ path, head }) => {
      const { size, modifiedMs } = jsonlFiles.stat(path);
      return { id: textOf(head.id), path, size, modifiedMs };
    });
  const below = listFolder(folder).filter((entry) => entry.isDirectory() && entry.name !== "node_modules");
  return [...here, ...below.flatMap(({ name }) => listExports(join(folder, name)))];
}
