import { closeSync, fstatSync, openSync, readFileSync, statSync } from "node:fs";
import { Script } from "node:vm";
import { cachePath, fileNameFor, writeState } from "./home.ts";

/** A cache is renewed, with the code that later runs needed, each time that it has grown this many times as old. */
const RENEWAL_FACTOR = 4;

interface Stored {
  readonly code: Buffer;
  /** When this program was first cached, and when last, in milliseconds since the epoch. */
  readonly first: number;
  readonly last: number;
}

/** A line of JSON, then the code twice. V8 runs damaged code unchecked, and comparing costs far less than a hash. */
function readStored(path: string, stamp: string): Stored | undefined {
  try {
    if (!statSync(path).isFile()) return undefined;
    const bytes = readFileSync(path);
    const start = bytes.indexOf("\n") + 1;
    const [builtFrom, size, first, last] = JSON.parse(bytes.toString("utf8", 0, start));
    const code = bytes.subarray(start, start + size);
    return builtFrom === stamp && code.equals(bytes.subarray(start + size)) ? { code, first, last } : undefined;
  } catch {
    return undefined;
  }
}

/** V8 knows a source only by its length, so the stamp has the build and the file's identity, read from one open file. */
function readSource(program: string): { source: string; stamp: string } {
  const file = openSync(program, "r");
  try {
    const { ino, size, mtimeMs, ctimeMs } = fstatSync(file);
    const source = readFileSync(file).toString();
    return { source, stamp: `${source.slice(0, source.indexOf("\n"))} ${ino} ${size} ${mtimeMs} ${ctimeMs}` };
  } finally {
    closeSync(file);
  }
}

const isDue = ({ first, last }: Stored, now: number): boolean =>
  !(now >= last && now - first < (last - first) * RENEWAL_FACTOR);

/**
 * Loads a bundle as `require` would, but with the bytecode that earlier runs for the same purpose left behind.
 * Call `save` after the work, when V8 has compiled what the work needs. A missing or bad cache only costs time.
 */
export function loadCached<T>(program: string, purpose: string): { exports: T; save(): void } {
  const { source, stamp } = readSource(program);
  const engine = [process.version, process.arch, ...process.execArgv, process.env.NODE_OPTIONS];
  const path = () => cachePath("code", fileNameFor(`${engine.join(" ")} ${program} ${purpose}`));
  const stored = readStored(path(), stamp);
  const script = new Script(`(function (module, require) {${source}\n})`, {
    filename: program,
    cachedData: stored?.code,
  });
  const module = { exports: {} as T };
  script.runInThisContext()(module, require);

  function save(): void {
    const [used, now] = [script.cachedDataRejected ? undefined : stored, Date.now()];
    if (used && !isDue(used, now)) return;
    try {
      const code = script.createCachedData();
      const head = JSON.stringify([stamp, code.length, Math.min(used?.first ?? now, now), now]);
      writeState(path(), Buffer.concat([Buffer.from(`${head}\n`), code, code]));
    } catch {}
  }
  return { exports: module.exports, save };
}
