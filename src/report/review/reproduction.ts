import { wrap } from "../wrap.ts";

interface Replay {
  readonly expected: readonly string[];
  readonly replayed: readonly string[];
  readonly replays: boolean;
}

function wordReplay({ expected, replayed, replays }: Replay, turn: number): string {
  if (replays) return `This replays to the same verdict as turn ${turn}: ${expected.join(", ")}.`;
  return (
    `This does NOT replay to the same verdict. Turn ${turn} got ${expected.join(", ")}, and this gets ` +
    `${replayed.join(", ") || "no warning"}. The verdict rests on something that a report leaves out, such as a ` +
    "prompt's own words or a change that git no longer shows, so describe that in the issue."
  );
}

/** What goes with a report, and is no part of it. */
export const reportAdviceLines = (replay: Replay, turn: number, self: string): string[] => [
  "",
  ...wrap(wordReplay(replay, turn)),
  ...wrap(
    "Nothing was sent. Read it before you paste it into an issue: it keeps the claim and the lines that decided.",
  ),
  "To replay it, save it to a file and run:",
  `  ${self} check --verbose --transcript FILE`,
];
