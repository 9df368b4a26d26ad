// Which of one host's sessions belong to a call. Other terminals write theirs to the same folders at the same time.

/** What speaks for a session being the call's, from the weakest to proof. */
export const Tie = {
  /** An older session, which has been given a prompt since the call began. */
  resumed: 1,
  /** It was begun during the call. */
  begun: 2,
  /** Its prompt is on the command line of one of the call's processes. */
  prompted: 3,
  /** One of the call's processes has it open, or was given its id. */
  proven: 4,
} as const;

export interface Suspect {
  readonly tie: (typeof Tie)[keyof typeof Tie];
  /** When it was first seen to be at work, in milliseconds. */
  readonly seenAt: number;
}

export interface Lineup {
  /** How many of this host's clients the call has started. */
  readonly clients: number;
  /** The call has started some host's client. If not, it may be any program that writes transcripts. */
  readonly isRecognised: boolean;
  /** A client has just started that will give proof, so nothing less need be trusted yet. */
  readonly awaitsProof: boolean;
}

export interface Choice<T> {
  readonly own: readonly T[];
  /** More are counted than can be the call's, since nothing tells them apart. */
  readonly isDoubtful: boolean;
}

/** Clients that were started together reach their first prompt within this long of each other. */
const TOGETHER_MS = 10_000;

/** A headless client works in one session, so each that the call started accounts for one. */
export function chooseOwn<T extends Suspect>(suspects: readonly T[], lineup: Lineup): Choice<T> {
  const ranked = [...suspects].sort((a, b) => b.tie - a.tie || a.seenAt - b.seenAt);
  const proven = ranked.filter(({ tie }) => tie === Tie.proven);
  if (!lineup.isRecognised) return { own: ranked.filter(({ tie }) => tie === ranked[0]?.tie), isDoubtful: false };
  if (lineup.awaitsProof || proven.length >= lineup.clients) return { own: proven, isDoubtful: false };
  const chosen = ranked.slice(0, lineup.clients);
  const last = chosen.at(-1);
  // To leave out the wrong one of two would be to spend blindly.
  const alike = ranked
    .slice(lineup.clients)
    .filter(({ tie, seenAt }) => tie === last?.tie && seenAt - last.seenAt < TOGETHER_MS);
  return { own: [...chosen, ...alike], isDoubtful: alike.length > 0 };
}
