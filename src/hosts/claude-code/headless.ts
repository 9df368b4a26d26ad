import { readFileSync } from "node:fs";
import { join } from "node:path";
import { listFilesUnder } from "../../io/fs/list-folder.ts";
import { numberOf, parseObject } from "../../kernel/text/json.ts";
import type { Headless } from "../headless.ts";
import { claudeHome } from "./home.ts";

/** Each running client has one, and keeps it up to date with the session that it is in. */
const PROCESS_FILE = /^\d{1,10}\.json$/;

export const headless: Headless = {
  findHolders({ id }) {
    try {
      return listFilesUnder(join(claudeHome(), "sessions"), PROCESS_FILE, 0)
        .map((path) => parseObject(readFileSync(path, "utf8")))
        .flatMap((client) => (client?.sessionId === id ? [numberOf(client.pid)] : []));
    } catch {
      return [];
    }
  },
  printsRows: (args) =>
    args.some(
      (arg, at) =>
        arg === "--output-format=stream-json" || (arg === "--output-format" && args[at + 1] === "stream-json"),
    ),
};
