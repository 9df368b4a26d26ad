import { UsageError } from "../../kernel/model/usage-error.ts";

/** Puts the hooks into a file's text, and takes them out. A file that does not exist has the text "". */
export interface HooksEditor {
  /** `program` is the launcher that they are to start. It throws a UsageError for a text that cannot take them. */
  add(text: string, program: string): string;
  remove(text: string): string;
}

/** For a hooks file or a plugin that is wholly smelltest's. Every text that `render` has ever given holds `mark`. */
export const editOwnFile = (mark: string, render: (program: string) => string): HooksEditor => ({
  add(text, program) {
    if (text.trim() && !text.includes(mark)) throw new UsageError("it is a file of your own, with smelltest's name");
    return render(program);
  },
  remove: (text) => (text.includes(mark) ? "" : text),
});
