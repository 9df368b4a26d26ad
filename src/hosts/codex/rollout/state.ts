import type { Ending, Happening, Tool } from "../../../kernel/model/event.ts";
import type { CommandLine, ToolRequest } from "./requests.ts";
import type { Lineage } from "./thread.ts";

/** A call by the model that has no final output yet. */
export interface OpenCall {
  readonly id: string;
  /** Those that the client's own records have not yet answered. */
  requests: ToolRequest[];
  readonly script?: {
    readonly showsStatus: boolean;
    readonly texts: string[];
    cell?: string;
    /** The commands that records answered. Their printouts are still among `texts`. */
    readonly recorded: string[];
  };
  /** The `wait` call whose output goes on with this script. */
  waiter?: string;
}

/** A command that outlived its call. */
export interface RunningCommand extends CommandLine {
  readonly id: string;
  readonly process?: string;
  output: string;
  /** The kernel knows of it as a background task. */
  announced: boolean;
}

/** What earlier rows leave open. Serialisable, so that reading can go on later. */
export interface RolloutState extends Lineage {
  cwd: string;
  /** The log is a subagent's, read beside its parent's. */
  readonly isAside: boolean;
  /** How many rows have been read from the files that this one goes on from. */
  inherited?: number;
  /** How many ids have been made. */
  serial: number;
  calls: OpenCall[];
  running: RunningCommand[];
  /** Ids of the calls and processes that have been reported, since a client may record one again. */
  reported: string[];
  /** The agent has answered in this turn, and made no call since. */
  closed: boolean;
  /** The user's prompt has been answered or is being worked on, so another one arrives mid-turn. */
  working: boolean;
}

export const newRolloutState = (log: string, transcript: string): RolloutState => ({
  isAside: log !== transcript,
  cwd: "",
  serial: 0,
  calls: [],
  running: [],
  reported: [],
  closed: false,
  working: false,
});

const MAX_KEPT = 64;

export function keep<T>(list: T[], item: T): void {
  if (list.push(item) > MAX_KEPT) list.shift();
}

export const makeId = (state: RolloutState): string => `${state.thread?.id}:${++state.serial}`;

export const reportCall = (state: RolloutState, tool: Tool): Happening[] => [{ type: "call", id: makeId(state), tool }];

const TRUNCATED = /…\d{1,10} (?:tokens|chars) truncated…|\.\.\. command output truncated|\[\.\.\. omitted \d/;

export interface CallOutcome {
  readonly ending: Ending;
  readonly output: string;
  readonly task?: string;
  /** The output is not on record at all. */
  readonly hidden?: boolean;
}

/** A call and its result. They are reported together, since what a script ran is often known only afterwards. */
export function reportDone(
  state: RolloutState,
  tool: Tool,
  outcome: CallOutcome,
  cwd = "",
  byUser = false,
): Happening[] {
  const id = makeId(state);
  const { ending, output, task, hidden = false } = outcome;
  return [
    { type: "call", id, tool, cwd, byUser },
    { type: "result", id, ending, output, task, truncated: hidden || TRUNCATED.test(output) },
  ];
}

/** Work that may have run or changed anything. */
export const reportUnreadable = (state: RolloutState, name: string): Happening[] =>
  reportDone(state, { is: "delegate", name }, { ending: "unknown", output: "" });
