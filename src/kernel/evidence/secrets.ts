// Text is masked as it enters the evidence, before anything can cut it.

import { coverOf, looksMadeUp, maskContent, maskSecrets } from "../secrets/mask.ts";
import { type Evidence, type PendingCall, pushBounded } from "./state.ts";

const MAX_KNOWN = 16;

/** The latest secrets of each session. They are held beside the evidence, so that no checkpoint has them. */
const known = new WeakMap<Evidence, string[]>();

export const listKnownSecrets = (evidence: Evidence): readonly string[] => known.get(evidence) ?? [];

/** For evidence that was stored, and so has lost them. */
export const restoreKnownSecrets = (evidence: Evidence, secrets: readonly string[]): void =>
  void known.set(evidence, [...secrets]);

/** Output and replies repeat a secret with nothing around it to give it away. */
export const maskKnown = (evidence: Evidence, text: string): string =>
  (known.get(evidence) ?? []).reduce(
    (rest, secret) => (rest.includes(secret) ? rest.replaceAll(secret, coverOf(secret)) : rest),
    text,
  );

/** Masks a command or a prompt, and remembers its secrets, but for those that could be a word of any text. */
export function maskInput(evidence: Evidence, text: string): string {
  return maskSecrets(text, (secret) => {
    const secrets = known.get(evidence) ?? [];
    if (looksMadeUp(secret) && !secrets.includes(secret)) pushBounded(secrets, secret, MAX_KNOWN);
    known.set(evidence, secrets);
  });
}

export const maskReply = (evidence: Evidence, text: string): string => maskKnown(evidence, maskSecrets(text));

function maskEdit(tool: PendingCall["tool"]): PendingCall["tool"] {
  if (tool.is === "write") return { ...tool, content: maskContent(tool.path, tool.content) };
  if (tool.is !== "edit") return tool;
  const mask = (text: string) => maskContent(tool.path, text);
  return { ...tool, replacements: tool.replacements.map(({ from, to }) => ({ from: mask(from), to: mask(to) })) };
}

/** A reader's state may hold a command that still runs, and its output. A lone word in it is an id. */
export const maskState = <State>(evidence: Evidence, state: State): State =>
  JSON.parse(
    JSON.stringify(state, (_, value) =>
      typeof value === "string" && /\s/.test(value) ? maskReply(evidence, value) : value,
    ),
  );

/** The evidence as it may be stored. An edit is masked when it is recorded, which leaves those that await a result. */
export const storable = (evidence: Evidence): Evidence => ({
  ...evidence,
  pending: evidence.pending.map((call) => ({ ...call, tool: maskEdit(call.tool) })),
});
