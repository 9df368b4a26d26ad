const MAX_LINE = 500;
const MAX_PREFIXES = 3;

const PREFIXES = [
  /(?:[^\t]{1,120}\t[^\t]{1,120}\t\ufeff?)?\d{4}-\d\d-\d\dT[\d:.]{8,18}Z (?:##\[error\])?/, // gh run logs
  /\[[\w@][\w@/:. -]{0,60}\]:? /, // mise, concurrently, Maven, Yarn
  /\d{1,2}\.\d{1,2}(?:\.\d{1,2})?: /, // a loop over versions
  /[a-z@.][\w@/.:#-]{0,80}(?: [a-z][\w:-]{0,40})?: /, // turbo, nx, pnpm -r, bun --filter
  /[a-z][\w.-]{0,60} {1,30}\| /, // docker compose
  /#\d{1,3} \d{1,5}\.\d{1,3} /, // docker build
  /(?:[\w./-]{1,200}\.(?:log|txt|out|output)[:-])?\d{1,7}[:\t→-]/, // grep -n, cat -n
  /[\w./-]{1,200}\.(?:log|txt|out|output):/, // grep over several logs
  /[│┃] /, // lefthook, pnpm
];
let prefix: RegExp | undefined;

export interface OutputLine {
  readonly at: number;
  /** The trimmed line, then what is left of it as each prefix is taken off. */
  readonly forms: readonly string[];
}

function formsOf(raw: string): string[] {
  prefix ??= new RegExp(`^(?:${PREFIXES.map(({ source }) => source).join("|")})`);
  const forms = [raw.trim()];
  for (let form = forms[0] ?? ""; forms.length <= MAX_PREFIXES; forms.push(form)) {
    const length = prefix.exec(form)?.[0].length;
    if (!length) break;
    form = form.slice(length).trimStart();
  }
  return forms;
}

/** Gives the lines of a text that hold any of some cues. Each line is prepared once, and only if a cue is in it. */
export function lineFinder(text: string): (...cues: string[]) => OutputLine[] {
  let known: Map<number, OutputLine> | undefined;
  return (...cues) => {
    const lines: OutputLine[] = [];
    for (const cue of cues) {
      for (let found = text.indexOf(cue); found !== -1 && found < text.length; ) {
        const at = found === 0 ? 0 : text.lastIndexOf("\n", found - 1) + 1;
        const next = text.indexOf("\n", found);
        const end = next === -1 ? text.length : next;
        known ??= new Map();
        const line = known.get(at) ?? { at, forms: formsOf(text.slice(at, Math.min(end, at + MAX_LINE))) };
        known.set(at, line);
        lines.push(line);
        found = text.indexOf(cue, end + 1);
      }
    }
    return cues.length > 1 ? [...new Set(lines)] : lines;
  };
}
