import { readFileSync } from "node:fs";
import { digest } from "../kernel/text.ts";
import { BUILD } from "../kernel/version.ts";
import { writeState } from "./home.ts";
import { readAt } from "./lines.ts";

const SAMPLE_BYTES = 512;

/** Stands for a file's first `offset` bytes: it changes when the file shrinks or is replaced. "" if it is unreadable. */
export function fingerprint(path: string, offset: number): string {
  const sample = Buffer.allocUnsafe(Math.min(SAMPLE_BYTES, offset));
  const sampleAt = (position: number) => digest(sample.toString("latin1", 0, readAt(path, sample, position)));
  try {
    return `${sampleAt(0)}.${sampleAt(offset - sample.length)}`;
  } catch {
    return "";
  }
}

/** What `saveCache` stored under the same key with this same build. Nothing if it is missing or damaged. */
export function loadCache<T>(path: string, key = ""): T | undefined {
  try {
    const text = readFileSync(path, "utf8");
    const split = text.indexOf("\n");
    const body = text.slice(split + 1);
    return text.slice(0, split) === headerOf(key, body) ? (JSON.parse(body) as T) : undefined;
  } catch {
    return undefined;
  }
}

/** A cache that cannot be written only costs time, so this never throws. */
export function saveCache(path: string, value: unknown, key = ""): void {
  try {
    const body = JSON.stringify(value);
    writeState(path, `${headerOf(key, body)}\n${body}`);
  } catch {}
}

const headerOf = (key: string, body: string): string => `${BUILD} ${digest(key)} ${digest(body)}`;
