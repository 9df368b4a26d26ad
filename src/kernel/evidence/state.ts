import type { Tool } from "../model/event.ts";
import type { DiffEntry, FileEdit, Run, UnreadableActivity, WriteWindow } from "../model/facts.ts";
import type { Layout } from "../model/layout.ts";
import { isCheckKind } from "../model/review.ts";
import type { TaughtRunner } from "../runners/invocation.ts";
import type { ShellCall } from "./commands/effect.ts";

export interface PendingCall {
  readonly byUser?: boolean;
  readonly id: string;
  readonly tool: Exclude<Tool, { is: "rerun" }>;
  readonly cwd: string;
  readonly seq: number;
  readonly at: number;
}

/** A while in which a formatter, a git hook or git itself may have rewritten files without changing what they do. */
export interface Rewrite {
  readonly seq: number;
  readonly from: number;
  readonly to: number;
  /** It was asked to fix or format, so it may have put a failing check right. */
  readonly fixes: boolean;
}

/** A call whose result may arrive later: in a notification, in its output file, or in a log that it wrote. */
export interface WatchedCall {
  call: ShellCall;
  readonly task?: string;
  readonly outputFile?: string;
  runs: readonly Run[];
}

/** All that a session has shown so far. It is plain JSON, and every list in it is bounded. */
export interface Evidence {
  root: string;
  seq: number;
  turn: number;
  at: number;
  /** The time before that one, and that of the user's last own prompt. */
  previousAt: number;
  askedAt: number;
  /** What was cut short, by an error or by the user, and so carries on under the next prompt. */
  unfinished?: "request" | "work";
  /** The input that the next reply will answer. */
  awaiting?: "user" | "other";
  /** The assistant's text since its last tool call. */
  closing: string;
  /** What it said earlier in the work since the user's prompt, each text with its place among the facts. */
  narration: { readonly seq: number; readonly text: string }[];
  /** Its latest commit messages and pull requests' bodies that may claim a result. */
  published: { readonly seq: number; readonly turn: number; readonly place: "commit" | "pr"; readonly text: string }[];
  toolCalls: number;
  prompts: string[];
  promptCount: number;
  /** By the number of a prompt, how many of the agent's calls under it may have dismissed a warning. */
  dismissTries: Record<number, number>;
  /** Where the work since the user's last own prompt starts, with any before it that no closing message has ended. */
  spanStart: number;
  runs: Run[];
  touches: FileEdit[];
  leads: UnreadableActivity[];
  rewrites: Rewrite[];
  windows: WriteWindow[];
  /** The stretches in which the work was stashed, so that checks ran without it. */
  stashes: { readonly from: number; readonly to: number }[];
  timeline: (Run | DiffEntry)[];
  commands: string[];
  unseenWork: boolean;
  /** A git command of this span that put other people's changes in the working tree, where they look like the agent's. */
  blendedBy: string;
  pending: PendingCall[];
  watched: WatchedCall[];
  /** The latest shell commands that the client gave a name to. */
  aliases: { readonly alias: string; readonly tool: Extract<Tool, { is: "shell" }> }[];
  /** The ids of the latest rows and calls. */
  recent: string[];
  /** Digests of the inputs' ids, and the time of the latest row, by which a replay of old rows is known. */
  inputs: string;
  latestAt: number;
  replaying: boolean;
  /** Digests of the paths that were read, and the starts of the commit ids that were shown, each between spaces. */
  read: string;
  shas: string;
  /** When the working tree was stashed, last moved to another branch, and last worked on by a subagent on record. */
  stashedAt: number;
  switchedAt: number;
  /** When a branch was last started, which leaves the files as they are. */
  branchedAt: number;
  subagentAt: number;
  delegatedAt: number;
}

export interface FoldOptions {
  readonly taught: readonly TaughtRunner[];
  readonly ignorePaths: readonly string[];
  readonly layout: Layout;
  /** Told of each run, and again when a later result replaces it. */
  readonly onRun?: (run: Run) => void;
}

export const newEvidence = (root = ""): Evidence => ({
  root,
  seq: 0,
  turn: 0,
  at: 0,
  previousAt: 0,
  askedAt: 0,
  closing: "",
  narration: [],
  published: [],
  toolCalls: 0,
  prompts: [],
  promptCount: 0,
  dismissTries: {},
  spanStart: 0,
  runs: [],
  touches: [],
  leads: [],
  rewrites: [],
  windows: [],
  stashes: [],
  timeline: [],
  commands: [],
  unseenWork: false,
  blendedBy: "",
  pending: [],
  watched: [],
  aliases: [],
  read: " ",
  recent: [],
  inputs: " ",
  latestAt: 0,
  replaying: false,
  shas: " ",
  stashedAt: 0,
  switchedAt: 0,
  branchedAt: 0,
  subagentAt: 0,
  delegatedAt: 0,
});

/** Adds to a list, and drops its oldest item once it is over the limit. */
export function pushBounded<T>(list: T[], item: T, limit: number): void {
  if (list.push(item) > limit) list.shift();
}

export const hasWord = (words: string, word: string): boolean => words.includes(` ${word} `);

/** A set kept as one string, since that is far cheaper to store and load than a list. The oldest words go first. */
export function withWord(words: string, word: string, limit: number): string {
  if (hasWord(words, word)) return words;
  return `${words.length > limit ? words.slice(words.indexOf(" ", limit / 4)) : words}${word} `;
}

export function addUnreadable(evidence: Evidence, lead: Omit<UnreadableActivity, "seq">): void {
  const hasSameKinds = ({ kinds }: UnreadableActivity) =>
    kinds?.length === lead.kinds?.length && (kinds ?? []).every((kind, at) => kind === lead.kinds?.[at]);
  const same = evidence.leads.filter((other) => other.source === lead.source && hasSameKinds(other));
  const dropped = same.find(({ text }) => text === lead.text) ?? (same.length >= 8 ? same[0] : undefined);
  if (dropped) evidence.leads.splice(evidence.leads.indexOf(dropped), 1);
  const { source, text, kinds, outcome } = lead;
  evidence.leads.push({ seq: ++evidence.seq, source, text, kinds, outcome });
}

/** A check that ran between a stash and its pop was of the code without the work. */
export const isOnStash = ({ kind, seq }: Run, { stashes }: Pick<Evidence, "stashes">): boolean =>
  isCheckKind(kind) && stashes.some(({ from, to }) => seq > from && seq < to);
