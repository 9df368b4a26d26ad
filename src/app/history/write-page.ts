import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { HOSTS } from "../../hosts/index.ts";
import { load } from "../../io/cache/bytecode.ts";
import { readAt } from "../../io/fs/lines.ts";
import { replaceFile } from "../../io/fs/user-file.ts";
import { selfPath } from "../../io/process/own-program.ts";
import { bundleOf } from "../../io/process/programs.ts";
import { homePaths } from "../../io/project/find-project.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { PRICES_DATE } from "../../kernel/spend/prices.ts";
import { VERSION } from "../../kernel/version.ts";
import type { Selection } from "../../report/audit/audit.ts";
import type { PageProgram } from "../page/render.ts";
import type { History } from "./history.ts";

const DOCTYPE = "<!doctype html>";

function isPage(path: string): boolean {
  const start = Buffer.alloc(DOCTYPE.length);
  readAt(path, start, 0);
  return start.toString().toLowerCase() === DOCTYPE;
}

/** Refuses before a long scan, and keeps a slip such as `--html session.jsonl` from replacing a file of another kind. */
export function checkPageTarget(given: string): void {
  const path = resolve(given);
  if (!statSync(dirname(path), { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(`Cannot write ${path}: there is no folder ${dirname(path)}`);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new UsageError(`${path} is not a file. --html takes a name such as audit.html`);
  if (stats?.size && !/\.html?$/i.test(path) && !isPage(path))
    throw new UsageError(`${path} exists and is not a page, so it was left as it is. Give a name such as audit.html`);
}

/** Writes the audit page, and returns a line that says so. */
export function writePage(given: string, history: History, selection: Selection, madeAt = Date.now()): string {
  const { renderPage } = load<PageProgram>(bundleOf(selfPath(), "page"));
  const hosts = HOSTS.map(({ id, name }) => ({ id, name }));
  const html = renderPage(
    history,
    { ...selection, madeAt, hosts, version: VERSION, pricesOf: PRICES_DATE },
    homePaths(),
  );
  replaceFile(resolve(given), html);
  return `Wrote ${resolve(given)} (${Math.ceil(Buffer.byteLength(html) / 1000)} kB). Open it in a browser.`;
}
