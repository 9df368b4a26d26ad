// Lets a review go on where an earlier one stopped. Whatever could make the result differ from that of a full read
// either discards the checkpoint or keeps it from being written.
import { statSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import type { UsageState } from "../../hosts/sessions.ts";
import { labelOf } from "../../io/cache/checkpoint.ts";
import { prefixHasher } from "../../io/cache/prefix-hash.ts";
import { pruneCaches } from "../../io/cache/prune.ts";
import { readVerified, writeVerified } from "../../io/cache/verified-file.ts";
import { readAt } from "../../io/fs/lines.ts";
import { cachePath, fileNameFor } from "../../io/fs/state-folder.ts";
import { listKnownSecrets, maskState, restoreKnownSecrets, storable } from "../../kernel/evidence/secrets.ts";
import { type Packed, pack, unpack } from "../../kernel/spend/call.ts";
import { digest } from "../../kernel/text/strings.ts";
import { findStartFolder } from "../sessions/project.ts";
import type { Progress, ProgressSubject } from "./progress.ts";
import { findSecret, type LogPlace, readSecret, type SecretPlace } from "./secret-places.ts";

/** The checkpoint of a larger session would crowd the other caches out. */
const MAX_SESSION_BYTES = 2 ** 28;
const NEWLINE = 0x0a;

interface Stored {
  readonly progress: Omit<Progress, "spend">;
  readonly spend: readonly (readonly [log: string, state: UsageState, calls: readonly Packed[]])[];
  readonly seal: string;
  readonly secrets: readonly SecretPlace[];
}

function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats ? `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : "";
}

/** What was read as a last line, with no newline, may have turned out to be the start of a longer one. */
function isBetweenLines(log: string, offset: number): boolean {
  const around = Buffer.alloc(2);
  return offset === 0 || readAt(log, around, offset - 1) < 2 || around.includes(NEWLINE);
}

/** A call that has no result yet is held unmasked, and masking it could change what is made of it. */
function isFreeOfSecrets({ grader: { evidence }, cursors }: Progress): boolean {
  const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
  return isSame(storable(evidence).pending, evidence.pending) && isSame(maskState(evidence, cursors), cursors);
}

const countBytes = ({ cursors }: Stored["progress"]): number =>
  Object.values(cursors).reduce((sum, { offset }) => sum + offset, 0);

/** Neither `load` nor `save` throws: a checkpoint that cannot be had only costs time. */
export function openCheckpoint({ source, root, config, recorded }: ProgressSubject) {
  const { store, otherLogs } = source.host.sessions;
  const file = cachePath("review", fileNameFor(source.path));
  const { runners, ignorePaths, disabledCodes } = config;
  const settings = [source.host.id, source.path, root, findStartFolder(source), runners, ignorePaths, disabledCodes];
  const label = labelOf(JSON.stringify([process.version, ...settings]));
  const hashOf = prefixHasher();
  const places = new Map<string, SecretPlace>();
  const metAfter = new Map<string, LogPlace[]>();
  let savedBytes = 0;

  /** Call it after each event, whose row the cursors have yet to pass: a new secret is first looked for from there. */
  function follow({ grader, cursors }: Progress): void {
    const known = listKnownSecrets(grader.evidence);
    if (known.every((secret) => metAfter.has(secret))) return;
    const offsets = Object.entries(cursors).map(([log, { offset }]): LogPlace => [log, offset]);
    for (const secret of known) if (!metAfter.has(secret)) metAfter.set(secret, offsets);
  }

  /** Stands for all that was read. */
  function sealOf({ cursors, sideFiles, grader }: Stored["progress"]): string {
    const logs = Object.entries(cursors).map(([log, { offset }]) => store.isPlainFile?.(log) && hashOf(log, offset));
    const byHook = recorded.filter(({ turn, findings }) => turn <= grader.gradedTurn && findings.length > 0);
    return digest(JSON.stringify([logs, [...sideFiles].map(stampOf), byHook]));
  }

  function load(): Progress | undefined {
    const bytes = readVerified(file, label);
    if (!bytes) return undefined;
    const { progress, spend, seal, secrets } = deserialize(bytes) as Stored;
    const logs = new Set([source.path, ...otherLogs(source.path)]);
    const goesOn = Object.entries(progress.cursors).every(
      ([log, { offset }]) => logs.has(log) && isBetweenLines(log, offset),
    );
    if (!goesOn || sealOf(progress) !== seal) return undefined;
    for (const place of secrets) places.set(readSecret(place), place);
    restoreKnownSecrets(progress.grader.evidence, [...places.keys()]);
    savedBytes = countBytes(progress);
    const callsOf = (packed: readonly Packed[]) => new Map(packed.map((call) => [call[0], unpack(call)]));
    return { ...progress, spend: new Map(spend.map(([log, state, calls]) => [log, { state, calls: callsOf(calls) }])) };
  }

  function save(whole: Progress): void {
    const { spend: byLog, ...progress } = whole;
    const [logs, size] = [Object.keys(progress.cursors), countBytes(progress)];
    if (size === savedBytes || size > MAX_SESSION_BYTES) return;
    if (!logs.every((log) => store.isPlainFile?.(log)) || !isFreeOfSecrets(whole)) return;
    const known = listKnownSecrets(progress.grader.evidence);
    const secrets = known.flatMap((secret) => {
      // A host may report a call only with its result, some rows after the call's own.
      const from = [...(metAfter.get(secret) ?? []), ...logs.map((log): LogPlace => [log, 0])];
      const place = places.get(secret) ?? findSecret(secret, from);
      return place ? [place] : [];
    });
    if (secrets.length < known.length) return;
    const spend = Array.from(
      byLog,
      ([log, { state, calls }]) => [log, state, Array.from(calls.values(), pack)] as const,
    );
    // Unlike JSON, this keeps which objects are the same one.
    writeVerified(file, label, serialize({ progress, spend, seal: sealOf(progress), secrets } satisfies Stored));
    pruneCaches();
  }

  return { follow, load: () => attempt(load), save: (progress: Progress) => attempt(() => save(progress)) };
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
