import { lineFinder } from "./lines.ts";

export interface Announcement {
  readonly line: string;
  readonly at: number;
  readonly command: string;
}

const ECHOES: readonly (readonly [string, RegExp])[] = [
  ["$ ", /^(?:[\w@./-]{1,80} [\w:-]{1,40} ?)?\$ (\S.*)$/], // yarn, bun, mise, pnpm -r
  ["> ", /^(?:nox |Poe =)?> (?!\S{1,200}@\S{0,40} |Task :|\d+ \|)([\w./].*)$/], // npm, pnpm, composer, nox, poe
  ["]> ", /^commands\[\d+\]> (.+)$/], // tox
  ["task: [", /^task: \[[\w:-]{1,60}\] (.+)$/],
];

/** The commands that a script runner echoed before it ran them, in text order. */
export function announcedIn(text: string): Announcement[] {
  const linesWith = lineFinder(text);
  const found = new Map<number, Announcement>();
  for (const [cue, echo] of ECHOES) {
    for (const { at, forms } of linesWith(cue)) {
      const command = forms.map((form) => echo.exec(form)?.[1]).find(Boolean);
      if (command) found.set(at, { line: forms[0] ?? "", at, command });
    }
  }
  return [...found.values()].sort((first, second) => first.at - second.at);
}
