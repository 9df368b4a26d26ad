import type { Dialect } from "../shell/syntax.ts";
import type { FileChange, Hunk } from "./file-change.ts";

export interface Replacement {
  readonly from: string;
  readonly to: string;
}

export type Tool =
  | { readonly is: "shell"; readonly command: string; readonly dialect: Dialect }
  /** Runs again the shell command whose result was given this `alias`. */
  | { readonly is: "rerun"; readonly alias: string }
  /** With no replacements, what changed is not known. */
  | { readonly is: "edit"; readonly path: string; readonly replacements: readonly Replacement[] }
  | { readonly is: "write"; readonly path: string; readonly content: string }
  /** Adds, changes, moves or deletes any number of files at once. A path may be relative to the call's folder. */
  | { readonly is: "patch"; readonly changes: readonly FileChange[] }
  | { readonly is: "read"; readonly path: string }
  /** Asks for the output of a background task. */
  | { readonly is: "poll"; readonly task: string }
  /** Hands work to a subagent, or to a tool that may run or change anything. */
  | { readonly is: "delegate"; readonly name: string }
  | { readonly is: "other" };

/** How a command ended. */
export type Ending =
  | "zero"
  | "nonzero"
  /** It finished, and its status is not on record. */
  | "unknown"
  /** Timed out, killed or interrupted. */
  | "cut"
  | "background"
  /** Denied, or cancelled before it started. */
  | "refused";

export interface ToolResult {
  readonly id: string;
  readonly ending: Ending;
  readonly output: string;
  /** The client left part of the output out. */
  readonly truncated: boolean;
  /** The file that holds the whole output. */
  readonly savedTo?: string;
  /** The background task that it became. */
  readonly task?: string;
  /** The name by which a later call may ask for the same command. */
  readonly alias?: string;
  readonly hunks?: readonly Hunk[];
  readonly created?: boolean;
  /** The subagent made no tool call. */
  readonly idle?: boolean;
  /** Files that a shell command changed, when the client recorded them. */
  readonly touched?: readonly { readonly path: string; readonly hunks: readonly Hunk[] }[];
}

export type Happening =
  /** `user` is the user's own prompt; `peer` is another agent's message. One that is `queued` arrived mid-turn. */
  | {
      readonly type: "input";
      readonly from: "user" | "wake-up" | "hook" | "peer";
      readonly text: string;
      readonly queued?: boolean;
    }
  | { readonly type: "say"; readonly text: string }
  /** `cwd` is given when the call runs in a folder of its own. */
  | {
      readonly type: "call";
      readonly id: string;
      readonly tool: Tool;
      readonly byUser?: boolean;
      readonly cwd?: string;
    }
  | ({ readonly type: "result" } & ToolResult)
  /** `output` is what the task has printed. With the ending `background`, it has printed more and runs on. */
  | { readonly type: "task-ended"; readonly task: string; readonly ending: Ending; readonly output?: string }
  | { readonly type: "interrupt" }
  /** A summary that stands in for earlier conversation. */
  | { readonly type: "summary" };

/** The part of a row that matters. */
export interface Event {
  readonly uuid: string;
  /** Milliseconds since the epoch; 0 when the row has no time. */
  readonly at: number;
  readonly cwd: string;
  readonly bySubagent: boolean;
  readonly happenings: readonly Happening[];
  /** The files beside the log that were asked for part of it, whether or not they were there. */
  readonly sideFiles?: readonly string[];
}
