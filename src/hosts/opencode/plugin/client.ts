// As much of OpenCode's plugin interface as is used.
import type { PromptPart } from "./protocol.ts";

export interface MessageInfo {
  readonly id: string;
  readonly sessionID: string;
  readonly role: "user" | "assistant";
  readonly time: { readonly created: number; readonly completed?: number };
  /** Of a response: why it ended, and whether it is a compaction's. */
  readonly finish?: string;
  readonly error?: unknown;
  readonly summary?: unknown;
  /** Of a prompt: what it is to be answered with. */
  readonly agent?: string;
  readonly model?: { readonly variant?: string };
  readonly system?: string;
  readonly format?: unknown;
}

export interface Part extends PromptPart {
  readonly id?: string;
  /** It is shown, and never sent to the model. */
  ignored?: boolean;
}

export interface ClientMessage {
  readonly info: MessageInfo;
  readonly parts: readonly Part[];
}

export interface SessionInfo {
  readonly id: string;
  readonly parentID?: string;
}

export interface ClientSession {
  readonly info: SessionInfo;
  readonly messages: readonly ClientMessage[];
}

type SessionCall<Result, Body = never> = (options: {
  path: { id: string };
  body?: Body;
  throwOnError: true;
}) => Promise<{ data: Result }>;

export interface OpenCodeClient {
  readonly session: {
    readonly get: SessionCall<SessionInfo>;
    readonly children: SessionCall<SessionInfo[]>;
    readonly messages: SessionCall<ClientMessage[]>;
    readonly prompt: SessionCall<unknown, object>;
    readonly promptAsync: SessionCall<unknown, object>;
  };
  readonly tui: { showToast(options: { body: object }): Promise<unknown> };
}

export interface PluginInput {
  readonly client: OpenCodeClient;
  readonly directory: string;
}

export type BusEvent =
  | { readonly type: "session.idle"; readonly properties: { readonly sessionID: string } }
  | { readonly type: "message.updated"; readonly properties: { readonly info: MessageInfo } };

/** The client awaits all but `event`, and one that throws ends the turn. */
export interface PluginHooks {
  "chat.message"?(input: { sessionID: string }, output: { message: MessageInfo; parts: Part[] }): Promise<void>;
  "chat.params"?(input: { sessionID: string; agent: string; message: MessageInfo }): Promise<void>;
  "experimental.text.complete"?(
    input: { sessionID: string; messageID: string; partID: string },
    output: { text: string },
  ): Promise<void>;
  event?(input: { event: BusEvent }): Promise<void>;
  dispose?(): Promise<void>;
}

export const aboutSession = (id: string) => ({ path: { id }, throwOnError: true }) as const;
