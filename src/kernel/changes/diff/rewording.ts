// A hunk seldom shows the quotes of the docstring around it, and a sed expression shows nothing around it at all.
import type { FileChange } from "../../model/file-change.ts";

const MAX_LINES = 60;
const KEYWORD =
  /^(?:and|as|assert|async|await|case|class|const|def|defp|del|do|elif|else|end|except|export|extends|final|fn|for|from|func|function|global|if|import|in|int|is|lambda|let|match|mut|new|not|or|private|pub|public|raise|return|static|type|use|var|void|when|while|with|yield|[Tt]rue|[Ff]alse|None|null|nil)$/;
const CODE_SIGNS = /[={};]|\w\(|->|::|\|>/;
const QUOTED = /"[^"]{0,300}"|'[^']{0,300}'/g;

/** The most words in a row, none of them a keyword. Code seldom has several with nothing but spaces between them. */
function longestRun(line: string): number {
  let [run, longest] = [0, 0];
  for (const word of line.trim().split(" ")) {
    run = /^[A-Z]?[a-z]{1,30}[.,]?$/.test(word) && !KEYWORD.test(word) ? run + 1 : 0;
    longest = Math.max(longest, run);
    if (word.endsWith(",")) run = 0;
  }
  return longest;
}

/** Whether a change only rewords sentences. Most are in docstrings and comments, though one may be in a string. */
export function onlyRewords({ path, status, hunks, opaque }: FileChange): boolean {
  if (status !== "modified" || hunks.length === 0 || hunks.length > MAX_LINES) return false;
  // A whole file written by the shell is opaque too, but has no old side.
  const isSed = opaque && hunks.every(({ newStart, lines }) => newStart === 0 && lines[0]?.[0] === "-");
  if (!isSed && (opaque || !/\.(?:py|exs?)$/.test(path))) return false;
  const changed = hunks.flatMap(({ lines }) =>
    lines.flatMap((line) => (line[0] !== " " && line.length > 1 ? line.slice(1) : [])),
  );
  const bare = changed.slice(0, MAX_LINES + 1).map((line) => line.slice(0, 400).replace(QUOTED, ""));
  if (bare.length > MAX_LINES || bare.some((line) => CODE_SIGNS.test(line))) return false;
  const isProse = (line: string) => longestRun(line) >= (isSed ? 4 : 3);
  // The other lines may be a sentence's short end, or for sed a few of its words.
  const mayBeProse = (line: string) => isProse(line) || (isSed ? /\w \w/ : /[^\d.]\.$/).test(line);
  return (
    bare.every(mayBeProse) &&
    bare.some((line) => isProse(line) || (!isSed && /^\s{0,40}(?:\w{1,40}: )?[A-Z]\w{0,20} \w{1,20} /.test(line)))
  );
}
