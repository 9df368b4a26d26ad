import { SLASH_COMMANDS } from "../../slash-commands.ts";

/** By this line `init` and `uninstall` tell these files from the user's own of the same name. */
export const SLASH_MARK = "<!-- Part of smelltest. Its hook answers this command. -->";

// A model reads the body only when the hook is dead, and must not then try to do the command's job itself.
const BODY = [
  SLASH_MARK,
  "Use no tool. Reply with only this: The smelltest hook did not answer, so nothing was checked or changed.",
  "Run smelltest's `doctor` command in a terminal to see why.",
];

/** The files that make Claude Code offer each command. The plugin holds the same ones. */
export const slashFiles = (): { readonly file: string; readonly text: string }[] =>
  SLASH_COMMANDS.map(({ name, description, hint }) => {
    const fields = [`name: ${name}`, `description: ${description}`, ...(hint ? [`argument-hint: ${hint}`] : [])];
    return {
      file: `${name}.md`,
      text: ["---", "", ...fields, "disable-model-invocation: true", "---", "", ...BODY, ""].join("\n"),
    };
  });
