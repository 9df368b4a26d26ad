export interface Flag {
  /** The value's name in the help, such as "PATH". A flag without one is a switch. */
  readonly value?: string;
  readonly help: string;
}

export interface Args {
  /** Whether the flag was given. */
  has(flag: string): boolean;
  value(flag: string): string | undefined;
  /** Each value of a flag that may be repeated. */
  values(flag: string): readonly string[];
  readonly positionals: readonly string[];
}

export type ExitCode = 0 | 1 | 2 | 3;

/** Each file in commands/ exports one of these as `command`. It throws a UsageError to exit 2. */
export interface Command {
  readonly summary: string;
  /** Names of the positional arguments that it takes. One in square brackets may be left out. */
  readonly positionals?: readonly string[];
  /** For a command that runs another: the name of the words after `--`, which are then its only positionals. */
  readonly trailing?: string;
  readonly flags: Readonly<Record<string, Flag>>;
  readonly examples: readonly string[];
  run(args: Args): ExitCode | Promise<ExitCode>;
}
