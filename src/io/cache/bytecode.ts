import { closeSync, fstatSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { fileNameFor, programStateHome } from "../fs/state-folder.ts";
import { readVerified, writeVerified } from "./verified-file.ts";

/** A cache is renewed, with the code that later runs needed, each time that it has grown this many times as old. */
const RENEWAL_FACTOR = 4;
/** In front of the bytecode: when this program was first cached, and when last. */
const TIMES_BYTES = 16;

/** V8 knows a source only by its length, so the stamp has the build and the file's identity, from one open file. */
function readSource(program: string): { source: string; stamp: string } {
  const file = openSync(program, "r");
  try {
    const { ino, size, mtimeMs, ctimeMs } = fstatSync(file);
    // The bundler writes only ASCII, which needs no decoding and half the memory.
    const source = readFileSync(file, "latin1");
    return { source, stamp: `${source.slice(0, source.indexOf("\n"))} ${ino} ${size} ${mtimeMs} ${ctimeMs}` };
  } finally {
    closeSync(file);
  }
}

/** A program is one function, since wrapping it here as `require` does would copy all of its text. */
function exportsOf<T>(script: Script): T {
  const loaded = { exports: {} as T };
  script.runInThisContext()(loaded, require);
  return loaded.exports;
}

export const load = <T>(program: string): T => exportsOf(new Script(readSource(program).source, { filename: program }));

/**
 * Loads a program with the bytecode that earlier runs for the same purpose left behind.
 * Call `save` after the work, when V8 has compiled what the work needs. A missing or bad cache only costs time.
 */
export function loadCached<T>(program: string, purpose: string): { exports: T; save(): void } {
  const { source, stamp } = readSource(program);
  const engine = [process.version, process.arch, ...process.execArgv, process.env.NODE_OPTIONS];
  const path = join(programStateHome(), "cache", "code", fileNameFor(`${engine.join(" ")} ${program} ${purpose}`));
  // V8 runs damaged bytecode unchecked, hence the verified file. It does turn down that of another version or other flags.
  const stored = readVerified(path, stamp);
  const cachedData = stored?.subarray(TIMES_BYTES);
  const script = new Script(source, { filename: program, cachedData });

  function save(): void {
    try {
      const now = Date.now();
      const used = stored && !script.cachedDataRejected;
      const [first, last] = used ? [stored.readDoubleLE(0), stored.readDoubleLE(8)] : [now, now];
      if (now >= last && now - first < (last - first) * RENEWAL_FACTOR) return;
      const times = Buffer.alloc(TIMES_BYTES);
      times.writeDoubleLE(Math.min(first, now), 0);
      times.writeDoubleLE(now, 8);
      writeVerified(path, stamp, Buffer.concat([times, script.createCachedData()]));
    } catch {}
  }
  return { exports: exportsOf<T>(script), save };
}
