// Which rows are one response. `message.id` alone cannot say: a relay may give every response the same one, or none.
import { type JsonObject, numberOf, objectOf, textOf } from "../../../kernel/text/json.ts";
import { digest } from "../../../kernel/text/strings.ts";

export interface ResponseId {
  /** What the server called it. */
  readonly name: string;
  /** Tells it from every other, and is the same in each copy: in a fork, in a `progress` row and in the ledger. */
  readonly request: string;
}

/** What one row says of its response. */
interface Sighting {
  readonly messageId: string;
  readonly requestId: string;
  readonly uuid: string;
  readonly block: number | undefined;
  readonly stop: string;
  readonly prompt: number;
  readonly output: number;
}

/** A thread's latest response, which its next row may continue. Serialisable. */
export interface LatestResponse {
  readonly thread: string;
  readonly id: ResponseId;
  readonly firstUuid: string;
  /** Its last row. */
  readonly seen: Sighting;
  /** It takes the user rows to tell where it ends. */
  readonly isInDoubt: boolean;
  /** What has come since its last row. */
  followedBy: "result" | "prompt" | undefined;
}

const MIN_RANDOM_LENGTH = 24;
const MIN_RANDOM_LETTERS = 10;

function looksRandom(id: string): boolean {
  let letters = "";
  for (let at = 0; at < id.length && letters.length < MIN_RANDOM_LETTERS; at++)
    if (!letters.includes(id.charAt(at))) letters += id.charAt(at);
  return id.length >= MIN_RANDOM_LENGTH && letters.length >= MIN_RANDOM_LETTERS;
}

function sightingOf(row: JsonObject): Sighting {
  const message = objectOf(row.message);
  const usage = objectOf(message.usage);
  const prompt = [usage.input_tokens, usage.cache_read_input_tokens, usage.cache_creation_input_tokens];
  return {
    messageId: textOf(message.id),
    requestId: textOf(row.requestId),
    uuid: textOf(objectOf(row.forkedFrom).messageUuid) || textOf(row.uuid),
    block: typeof row.apiBlockIndex === "number" ? row.apiBlockIndex : undefined,
    stop: textOf(message.stop_reason),
    prompt: prompt.reduce<number>((sum, tokens) => sum + numberOf(tokens), 0),
    output: numberOf(usage.output_tokens),
  };
}

/** For two rows under the same ids. Tools start before the stream ends, so a result between them proves nothing. */
function continues(
  { seen: last, firstUuid, followedBy, isInDoubt }: LatestResponse,
  next: Sighting,
  parentUuid: string,
): boolean {
  if (next.uuid && (next.uuid === last.uuid || next.uuid === firstUuid)) return true;
  if (next.block !== undefined && last.block !== undefined) return next.block > last.block;
  const isAdjacent = !followedBy && (!parentUuid || parentUuid === last.uuid);
  const isSameReport = next.stop === last.stop && next.prompt === last.prompt && next.output === last.output;
  if (isAdjacent) return isSameReport || !last.stop || Boolean(next.messageId || next.requestId);
  if (last.prompt > 0 && next.prompt > 0 && last.prompt !== next.prompt) return false;
  if (!isInDoubt) return true;
  if (followedBy === "prompt") return false;
  return !last.stop || (last.stop === "tool_use" && isSameReport);
}

/** For a response whose ids its thread has not just used. A copy may lack its first rows, so their uuid comes last. */
function sourceOf({ messageId, requestId, uuid, prompt }: Sighting, thread: string): string {
  if (requestId) return requestId;
  if (looksRandom(messageId)) return `${prompt}`;
  return thread || uuid;
}

/** The response that an assistant row is part of, given its thread's latest. */
export function identifyResponse(row: JsonObject, thread: string, latest: LatestResponse | undefined): LatestResponse {
  const seen = sightingOf(row);
  const message = objectOf(row.message);
  const rowId = () => seen.uuid || digest(JSON.stringify([row.timestamp, message.usage]));
  const name = seen.messageId || seen.requestId || rowId();
  const isInDoubt = latest?.seen.requestId === seen.requestId ? latest.isInDoubt : !looksRandom(seen.requestId);
  const carryOn = ({ id, firstUuid }: Pick<LatestResponse, "id" | "firstUuid">): LatestResponse => ({
    thread,
    id,
    firstUuid,
    seen,
    isInDoubt,
    followedBy: undefined,
  });
  const begin = (request: string) => carryOn({ id: { name, request }, firstUuid: seen.uuid });
  const isRepeat = latest?.seen.messageId === seen.messageId && latest.seen.requestId === seen.requestId;

  // Newer clients number their own requests, which no server can get wrong, and which a fork keeps.
  const ref = textOf(row.requestRef);
  if (ref) return latest?.id.request === ref ? carryOn(latest) : begin(ref);
  if (message.id === undefined && !seen.requestId) return begin(rowId());
  if (!isRepeat) return begin(digest(`${name} ${sourceOf(seen, thread)}`));
  return continues(latest, seen, textOf(row.parentUuid)) ? carryOn(latest) : begin(digest(`${name} ${rowId()}`));
}
