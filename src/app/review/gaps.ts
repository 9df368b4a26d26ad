import type { Gap } from "../../kernel/model/review.ts";
import { plural } from "../../kernel/text/strings.ts";

export function skippedLines(count: number): Gap[] {
  if (count === 0) return [];
  return [
    { code: "transcript.skipped_lines", reason: `${plural(count, "line")} of the transcript could not be read.` },
  ];
}
