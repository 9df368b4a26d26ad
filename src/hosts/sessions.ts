// What a host says about its sessions. Resuming, merging threads by time, counting each call once, caching and
// totalling are the same for every host, and are in app/sessions.

import type { LogStore } from "../io/fs/log-store.ts";
import type { Event } from "../kernel/model/event.ts";
import type { QuotaReading } from "../kernel/policy/quota.ts";
import type { Call } from "../kernel/spend/call.ts";
import type { JsonObject } from "../kernel/text/json.ts";

/** A session, as its host lists it. */
export interface ListedSession {
  readonly id: string;
  /** Its transcript: the log of its main thread. A log is a file, or whatever else the host's `store` can read. */
  readonly path: string;
  readonly modifiedMs: number;
  /** 0 for a session with nothing in it. */
  readonly size: number;
}

/** Turns one log's rows into events. `State` is what earlier rows say about later ones: plain JSON, and no secrets. */
export interface EventFormat<State = unknown> {
  /** `log` is the transcript itself, or one of its `otherLogs`, whose events are then marked as a subagent's. */
  newState(log: string, transcript: string): State;
  /** May change the state. Nothing for a row that says nothing about the work. An event seen twice keeps its `uuid`. */
  eventIn(row: JsonObject, state: State, transcript: string): Event | undefined;
  /** For a row of a model's response: what stands for it in every copy, as in a fork. "" if nothing does. */
  responseIn?(row: JsonObject): string | undefined;
  /** The session that a row names, for a host whose `idOf` goes by the file's name. */
  sessionIdIn?(row: JsonObject): string;
}

/** What one log's earlier rows say about its later ones. A host adds its own keys, in plain JSON. */
export interface UsageState {
  /** When the conversation was compacted. One with no call by the agent `COMPACTION` is named as a gap. */
  readonly compactedAt: number[];
  /** In a fork that carries on its parent's cost: the parent's id, and the time of its own first response. */
  parent?: string;
  forkedAt?: number;
  /** The log's latest readings of the plan. */
  quota?: QuotaReading[];
}

/** Turns one log's rows into billed calls. */
export interface UsageFormat<State extends UsageState = UsageState> {
  newState(log: string, transcript: string): State;
  /** May change the state. Calls that share an `id`, in any log or session, count once, at the largest. */
  callsIn(row: JsonObject, state: State): Call[];
  /** For speed: false only for a line that `callsIn` has no use for, which is then not parsed. */
  mayMatter?(line: Buffer, state: State): boolean;
  /** The transcript of the session that `UsageState.parent` names. */
  parentOf?(transcript: string, parent: string): string | undefined;
  /** For a host whose hook can run before the response that made a tool call is stored. "" is the main thread. */
  isWritten?(transcript: string, agent: string, toolUseId: string): boolean;
  /** What a person would call each of these subagents. "" where that is not known. */
  nameAgents?(transcript: string, agents: readonly string[]): string[];
}

/** A list is in any order and leaves out subagents. A missing folder is empty, and an unreadable one is an error. */
export interface Sessions {
  /** `jsonlFiles`, unless the host keeps something else. */
  readonly store: LogStore;
  /** The one export of its file, which the small program is built without. */
  readonly events: EventFormat;
  readonly usage: UsageFormat;

  /** Where the sessions are kept, or those of one project if they have a place of their own. */
  folder(project?: string): string;
  listAll(): ListedSession[];
  /** The sessions under a folder that the user named. Any that turn out to be another host's are dropped. */
  listUnder(folder: string): ListedSession[];
  /** Why `listAll`, or `listUnder` for a folder, has had to leave sessions out, as a sentence with no full stop. */
  findListingGap?(folder?: string): string | undefined;
  /** The sessions started in these projects. Without it, `listAll` is narrowed by `startFolderOf`. */
  listStartedIn?(projects: readonly string[]): ListedSession[];
  /** What lies beside these sessions and must be counted too, though it is no session. */
  listStrays?(sessions: readonly ListedSession[], project: string | undefined): ListedSession[];

  /** Whether only this host writes such a row. One of a transcript's first rows must be one. */
  recognises(row: JsonObject): boolean;
  /** The id that hooks and the ledger know the session by. Never throws. */
  idOf(transcript: string): string;
  /** The folder that a session was started in, or "" if it does not say. Never throws. */
  startFolderOf(transcript: string): string;
  /** The session's other logs, such as its subagents' at any depth, in a stable order. */
  otherLogs(transcript: string): string[];
  /** When a row was written, in epoch milliseconds, or 0. */
  timeOf(row: JsonObject): number;

  /** Asked in a hook: whether the client that runs it was told to keep no transcript. */
  savesNothing?(): boolean;
  /** Asked in a hook, before the session has a transcript: the session, by id or path, that the client is forking. */
  forkRequest?(): "latest" | { readonly resume: string } | undefined;
}
