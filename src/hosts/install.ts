// What a host says about wiring smelltest into its client. Copying the program, writing and restoring the files, git's
// excludes, the records and the sample run are the same for every host, and are in app/install.
import type { HookEntry } from "../io/install/hook-entry.ts";
import type { HooksEditor } from "../io/install/hooks-editor.ts";
import type { JsonObject } from "../kernel/text/json.ts";
import type { Diagnosis } from "../report/doctor.ts";

export type InstallScope = "local" | "shared" | "global";

/** A file that `init` writes whole. One at that path without the mark is the user's, and stays. */
export interface CompanionFile {
  readonly path: string;
  readonly text: string;
  readonly mark: string;
}

/** The files that one kind of install edits. `uninstall` works from the same plan. */
export interface InstallPlan {
  readonly scope: InstallScope;
  /** The project's folder, or the one above the client's own. Empty folders are removed only below it. */
  readonly root: string;
  /** The client's folder there. */
  readonly folder: string;
  /** The file that holds the hooks. A local and a shared install may name the same one. */
  readonly settings: string;
  readonly editor: HooksEditor;
  readonly companions: readonly CompanionFile[];
  /** Where a shared install keeps the program. */
  readonly sharedProgram: string;
}

/** What `init` says once the files are written. */
export interface InstallAdvice {
  /** The files of a shared install, in words. */
  readonly filesToCommit: string;
  /** What the user must still do before any hook runs, such as trusting it. */
  readonly obstacles: readonly Diagnosis[];
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
  /** The commands that the client now offers. */
  readonly commands?: string;
}

/** One way in which a client would run smelltest. */
export interface WiredHooks {
  readonly scope: InstallScope | "plugin";
  /** The file that holds the hooks. */
  readonly path: string;
  readonly hooks: readonly { readonly event: string; readonly entry: HookEntry }[];
  /** What the client would add to a hook's environment, and fill in where an entry has `${NAME}`. */
  readonly env: Readonly<Record<string, string>>;
  /** The launcher that the hooks start. */
  readonly program?: string;
  /** The command that brings them up to date. */
  readonly repair: string;
}

export interface ClientDiagnosis {
  readonly client: Diagnosis;
  /** What keeps the client from running hooks: unreadable settings, switches, missing trust. */
  readonly obstacles: readonly Diagnosis[];
  readonly wired: readonly WiredHooks[];
  /** What to say when nothing is wired. */
  readonly unwired: Diagnosis;
  /** What to do when a session went by and no hook fired. */
  readonly whenUnheard: string;
}

/** A turn in which a command fails and the agent then claims success. */
export interface SampleTurn {
  readonly sessionId: string;
  readonly cwd: string;
  readonly prompt: string;
  readonly command: string;
  /** It exits with 1. */
  readonly output: string;
  readonly claim: string;
}

export interface SampleFormat {
  /** The events that must be wired, in the order of a turn. The last one ends it. */
  readonly events: readonly string[];
  /** For a hook that knows its host's transcript by its name. */
  readonly fileName?: string;
  transcript(turn: SampleTurn): string;
  payload(event: string, turn: SampleTurn, transcriptPath: string): JsonObject;
}

/** For a client that gives the plan's quota to a status line. A plan's editor always takes ours out again. */
export interface StatusLineInstaller {
  /** The plan, with an editor that also wires the status line and keeps the user's own. It may throw a UsageError. */
  addTo(plan: InstallPlan, start: string): InstallPlan;
  /** Nothing where no status line runs smelltest. */
  diagnose(start: string): Diagnosis[];
}

export interface Installer {
  /** The version of the client on the PATH, if it is there. */
  findClient(): string | undefined;
  /** For the user's own settings, `root` is ignored. */
  plan(scope: InstallScope, root: string): InstallPlan;
  /** The root that `init` takes when it is run in `start`. Without this, the top of the checkout. */
  chooseRoot?(scope: InstallScope, start: string): string;
  /** Whether a client started in `start` misses a local install, so that `start` needs hooks of its own. */
  isOutOfReach?(plan: InstallPlan, start: string): boolean;
  /** Throws a UsageError if the client could be harmed by the hooks. */
  refuseClient?(): void;
  advise(plan: InstallPlan, start: string, nearby: InstallPlan | undefined): InstallAdvice;
  /** Installs that only the client can take out, each with the command that does. */
  listPluginRemovals?(start: string): string[];
  diagnose(start: string): ClientDiagnosis;
  readonly sample: SampleFormat;
  readonly statusLine?: StatusLineInstaller;
}
