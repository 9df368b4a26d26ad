const QUOTED = /\b(?:[Tt]ask|[Rr]ecipe|script:?|target|[Cc]ommand|subcommand:?) ["`']([\w:.-]{1,80})["`']/;
const MAKE_TARGET = /[[ ]([\w:.-]{1,80})\] Error/;

/** A runner that gives up says on which task. */
export const failedTaskIn = (line: string): string | undefined => (QUOTED.exec(line) ?? MAKE_TARGET.exec(line))?.[1];
