// How a host tells smelltest of a turn, and is answered. What to answer is the same for every host, and is in app/guard.
import type { QuotaReading } from "../kernel/policy/quota.ts";
import type { JsonObject } from "../kernel/text/json.ts";

interface InSession {
  /** The host's own name for the event, as `status` and `doctor` show it. It becomes a file's name. */
  readonly name: string;
  /** The main thread's id, in a subagent too. */
  readonly sessionId: string;
  /** The main thread's transcript, worked out from the id if the payload names none. It may not exist, or be "". */
  readonly transcript: string;
  readonly cwd: string;
}

/** The main thread is about to take up a prompt, whoever sent it. */
export interface PromptEvent extends InSession {
  readonly kind: "prompt";
  readonly prompt: string;
}

/** A thread is about to spend more: after a batch of tool calls, before a tool call, or before a request. */
export interface MoreWorkEvent extends InSession {
  readonly kind: "before-more-work";
  /** The subagent's id. "" for the main thread, or where the host does not say. */
  readonly agent: string;
  /** A tool call of the latest response, if that response may not be on record yet. Otherwise "". */
  readonly toolUseId: string;
}

/** The main thread is ending its turn. */
export interface StopEvent extends InSession {
  readonly kind: "stop";
  /** The end of the closing message. "" where the host sends none that can be trusted: the transcript's is then used. */
  readonly message: string;
  /** The agent is stopping again after a block. False where the host cannot tell: the fuse keeps its own count. */
  readonly sentBack: boolean;
  /** The prompts that timers are due to send. */
  readonly timers: readonly string[];
}

export type HookEvent = PromptEvent | MoreWorkEvent | StopEvent;
export type HookKind = HookEvent["kind"];

type Action =
  | { readonly action: "allow" }
  /** To a prompt: end it before it costs anything. The reason is for the user. */
  | { readonly action: "refuse"; readonly reason: string }
  /** To a stop: send the agent back. The reason is for the agent. */
  | { readonly action: "block"; readonly reason: string }
  /** To a stop or more work: end the turn. The reason is for the user. */
  | { readonly action: "halt"; readonly reason: string }
  /** To more work, where the host cannot halt: the tool must not run. The reason is for the agent and the user. */
  | { readonly action: "deny"; readonly reason: string };

/** `message` is for the user alone. */
export type Reply = Action & { readonly message?: string };

export interface HookOutput {
  readonly stdout: string;
  readonly stderr?: string;
  readonly exitCode: number;
}

/** What the client says in the environment of its hooks, or of the agent's shell. */
export interface HostVariables {
  /** Where the session started. Unlike `cwd`, it does not follow the agent's `cd`. */
  readonly projectFolder?: string;
  readonly sessionId?: string;
  /** This is the agent's shell, in a host that gives that no session id. */
  readonly inAgentShell?: boolean;
  /** Tells two installations apart that run the same file, such as a plugin and a settings entry. */
  readonly installation?: string;
  /** Nobody is watching, as in a script. */
  readonly unattended?: boolean;
}

/** What a status line command is given. */
export interface StatusInput {
  readonly folder: string;
  readonly sessionId: string;
  readonly transcript: string;
  /** The client's own figure for the session's cost, or 0. */
  readonly usd: number;
  /** The session's last readings of the plan, which may be hours old. */
  readonly quota: readonly QuotaReading[];
}

export interface Hook {
  /** The payload's keys that may hold the event's name, and each name's kind. The build copies these into the launcher. */
  readonly events: { readonly keys: readonly string[]; readonly kinds: Readonly<Record<string, HookKind>> };
  /** Nothing for any other event, for a subagent's prompt or stop, and for another host that runs this one's entries. */
  parse(payload: JsonObject): HookEvent | undefined;
  /** Is not called for an "allow" with no message, which gets no output and exit 0. */
  render(event: HookEvent, reply: Reply): HookOutput;

  /** Every host can block a stop and refuse a prompt. */
  readonly can: {
    /** If not, each further tool call is denied. */
    readonly haltMidTurn: boolean;
    /** If not, no reply has a `message`, and warnings show only in `status` and `check`. */
    readonly showMessage: boolean;
  };
  /** What else cannot be stopped, counted or shown here, in short sentences that name the host. `arm` and `doctor` say them. */
  readonly limits?: readonly string[];
  /** A block's reason comes back as a prompt event, which must not refill the fuse. */
  readonly echoesBlocks: boolean;
  /** Whether the client or another agent wrote this prompt, going by its text. Timers are known from `StopEvent`. */
  isAutomatic(prompt: string): boolean;
  /** What may stand before `smell`, the usual one first. Empty if a typed command does not reach the hook for free. */
  readonly commandPrefixes: readonly string[];
  /** The client's option that turns its transcript off. */
  readonly noTranscriptOption?: string;
  readVariables(env: NodeJS.ProcessEnv): HostVariables;

  /** For a host whose stop has no `message` and may come before the transcript has it. Returns by the deadline. */
  awaitClosingMessage?(payload: JsonObject, deadline: number): void;
  parseStatus?(input: JsonObject): StatusInput;
}
