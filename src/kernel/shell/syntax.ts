export type Dialect = "posix" | "powershell";

export interface Redirect {
  /** `in` is `<`; `text` is a heredoc or a here-string, and then `target` is the text itself. */
  readonly stream: "out" | "err" | "both" | "in" | "text";
  /** "&1" and "&2" name a stream rather than a file. A heredoc's is filled in when its body is reached. */
  target: string;
  readonly append: boolean;
}

export interface Simple {
  readonly type: "simple";
  /** Quotes are removed. Variables and substitutions stay as they were written. */
  readonly words: readonly string[];
  readonly redirects: readonly Redirect[];
  /** The scripts inside its `$(…)`, backticks and `<(…)`. */
  readonly substitutions: readonly Script[];
}

export interface Group {
  /** A `loop` (or a `case`) has the status of only the last command that happened to run. */
  readonly type: "braces" | "subshell" | "loop";
  readonly body: Script;
  readonly redirects: readonly Redirect[];
  /** It runs in a container, where the project is mounted under another path. */
  readonly contained?: boolean;
}

export type Stage = Simple | Group;

export interface Pipeline {
  /** How it is joined to the pipeline before it. The first of a chain always runs. */
  readonly after: "start" | "&&" | "||";
  readonly negated: boolean;
  readonly stages: readonly Stage[];
}

export interface Chain {
  readonly pipelines: readonly Pipeline[];
  readonly background: boolean;
}

/** Chains that run one after another, whatever their status. */
export type Script = readonly Chain[];

/** What can have an exit status. */
export type ShellNode = Chain | Pipeline | Stage;
