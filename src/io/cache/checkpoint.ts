import { digest, escaped } from "../../kernel/text/strings.ts";
import { BUILD } from "../../kernel/version.ts";
import { readAt } from "../fs/lines.ts";
import { readVerified, writeVerified } from "./verified-file.ts";

const SAMPLE_BYTES = 512;

/** One such character would make all of a cache slow to encode, decode and parse. */
const WIDE = /[\u0100-\uffff]/g;

const PRIME = 2n ** 64n - 59n;

/** A short checksum of a few bytes. Native arithmetic does it, where a loop would be long enough to wake V8's optimiser. */
export const checksum = (bytes: Buffer): string => (BigInt(`0x1${bytes.toString("hex")}`) % PRIME).toString(36);

/** Stands for a file's first `offset` bytes: it changes when the file shrinks or is replaced. "" if it is unreadable. */
export function fingerprint(path: string, offset: number): string {
  const sample = Buffer.allocUnsafe(Math.min(SAMPLE_BYTES, offset));
  const sampleAt = (position: number) => checksum(sample.subarray(0, readAt(path, sample, position)));
  try {
    return `${sampleAt(0)}.${sampleAt(offset - sample.length)}`;
  } catch {
    return "";
  }
}

/** What `saveCache` stored under the same key with this same build. Nothing if it is missing or damaged. */
export function loadCache<T>(path: string, key = ""): T | undefined {
  try {
    const body = readVerified(path, labelOf(key));
    return body && (JSON.parse(body.toString("latin1")) as T);
  } catch {
    return undefined;
  }
}

/** A cache that cannot be written only costs time, so this never throws. */
export function saveCache(path: string, value: unknown, key = ""): void {
  try {
    writeVerified(path, labelOf(key), Buffer.from(JSON.stringify(value).replace(WIDE, escaped), "latin1"));
  } catch {}
}

export const labelOf = (key: string): string => `${BUILD} ${digest(key)}`;
