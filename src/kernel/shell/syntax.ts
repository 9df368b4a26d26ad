/**
 * `pwsh -Command` ends with the status of its last statement. Under `powershell-last-program` the client reports that of the
 * last program instead, whatever cmdlets follow it.
 */
export type Dialect = "posix" | "powershell" | "powershell-last-program";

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
  /** It stands for a cmdlet or an expression of PowerShell's, which leaves `$LASTEXITCODE` alone. */
  readonly builtin?: boolean;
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
  /** The stage whose status is the pipeline's, where that need not be the last. */
  readonly statusFrom?: Stage | "none";
}

export interface Chain {
  readonly pipelines: readonly Pipeline[];
  readonly background: boolean;
  /** The whole script ends with its status, though more follows it. */
  readonly setsExit?: boolean;
}

/** Chains that run one after another, whatever their status. */
export type Script = readonly Chain[];

/** What can have an exit status. */
export type ShellNode = Chain | Pipeline | Stage;

const stagesIn = (script: Script): Stage[] =>
  script.flatMap(({ pipelines }) => pipelines.flatMap(({ stages }) => stages));

/** The simple commands of a stage, however deep in it. */
export const commandsIn = (stage: Stage): Simple[] =>
  stage.type === "simple"
    ? [stage, ...stage.substitutions.flatMap(stagesIn).flatMap(commandsIn)]
    : stagesIn(stage.body).flatMap(commandsIn);

export const runsProgram = (stage: Stage): boolean => commandsIn(stage).some(({ builtin }) => !builtin);

export const isExit = (stage: Stage): boolean => stage.type === "simple" && stage.words[0] === "exit";

export const mayExit = ({ pipelines }: Chain): boolean =>
  pipelines.some(
    ({ stages: [stage] }) => stage && (isExit(stage) || (stage.type === "braces" && stage.body.some(mayExit))),
  );
