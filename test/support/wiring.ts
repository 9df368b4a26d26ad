import { HOOKS_FORMAT } from "../../src/hosts/claude-code/install/entries.ts";
import { editJsonHooks } from "../../src/io/install/json-hooks.ts";

/** Claude Code's settings with `entry` on each of its events. */
export const wire = (text, entry) => editJsonHooks(HOOKS_FORMAT, () => entry).add(text, "");
