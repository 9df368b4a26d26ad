import { numberOf } from "../../kernel/text/json.ts";
import { digest } from "../../kernel/text/strings.ts";
import { cachePath, fileNameFor } from "../fs/state-folder.ts";
import { append, type Entry, newEntryId, readLatest } from "../ledger/streams.ts";

/** Milliseconds on a clock that all processes share and that nobody sets. */
const tickNow = (): number => Number(process.hrtime.bigint() / 1000n) / 1000;

/**
 * With the plugin and `init` both installed, the host sends every event to two processes. This is true for just one.
 * The same payload can also come again as a new event, so a sighting is a duplicate only if it is by another
 * installation that has got further, or was at work while this process was already running.
 */
export function isFirstToSee(sessionId: string, payload: string, installation = ""): boolean {
  const stream = cachePath("events", `${fileNameFor(sessionId)}.jsonl`);
  const [key, id] = [digest(payload), newEntryId()];
  const origin = digest(`${process.argv[1]} ${installation}`);
  const started = tickNow() - process.uptime() * 1000;
  if (!append(stream, { type: "seen", key, id, origin, tick: tickNow() })) return true;

  let entries: Entry[];
  try {
    // Back to another payload's sighting, so that the two installations' counts start from the same point.
    entries = readLatest(stream, ([first]) => first !== undefined && first.key !== key);
  } catch {
    return true;
  }
  const mine = entries.findIndex((entry) => entry.id === id);
  const earlier = entries.slice(0, Math.max(0, mine)).filter((entry) => entry.key === key);
  const timesSeenBy = (who: unknown) => earlier.filter((entry) => entry.origin === who).length;
  const overlaps = ({ tick }: Entry) => numberOf(tick) >= started && numberOf(tick) <= tickNow();
  const origins = [...new Set(earlier.map((entry) => entry.origin))];
  return !earlier.some(overlaps) && !origins.some((other) => timesSeenBy(other) > timesSeenBy(origin));
}
