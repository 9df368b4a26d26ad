import type { StatusInput } from "../../hosts/hook.ts";
import { addReadings, passOnChanges } from "../../io/cache/quota-readings.ts";
import type { QuotaReading } from "../../kernel/policy/quota.ts";
import type { Transcript } from "../sessions/session.ts";

export const nameAccount = ({ host, path }: Transcript): string => `${host.id} ${host.quota?.accountOf(path)}`;

/** The readings that hold for a session's account, once those in `seen` are saved for its other sessions. */
export function meterQuota(session: Transcript, seen: readonly QuotaReading[], now: number): QuotaReading[] {
  return session.host.quota ? addReadings(nameAccount(session), seen, now) : [];
}

/** Keeps what a status line was given, for the hooks. */
export function saveStatusQuota(host: Transcript["host"], { sessionId, transcript, quota }: StatusInput): void {
  const now = Date.now();
  try {
    passOnChanges(sessionId, quota, now, (changed) => {
      if (changed.length > 0) meterQuota({ host, path: transcript }, changed, now);
    });
  } catch {
    // The line is still worth showing, and the hook says so when it gets no readings.
  }
}
