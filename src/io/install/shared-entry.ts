import type { HookEntry } from "./hook-entry.ts";

/**
 * When a project is renamed, a session's variable keeps the old path while its working directory goes along, perhaps
 * in a subfolder. The outermost copy is taken, since a clone inside the project may bring its own, and only one with
 * that folder's owner. The script has no character that sh or PowerShell reads inside double quotes.
 */
const scriptFor = (program: string): string =>
  [
    "const fs = require('fs'), path = require('path'), argv = process.argv;",
    `if (!fs.existsSync(argv[1].slice(0, -'${program}'.length)))`,
    "for (let dir = process.cwd(); dir != path.dirname(dir); dir = path.dirname(dir)) {",
    `const moved = path.join(dir, '${program}');`,
    "if (fs.existsSync(moved) && fs.statSync(moved).uid == fs.statSync('.').uid) argv[1] = moved; }",
    "require(argv[1])",
  ].join(" ");

/**
 * The hook of a shared install, valid in sh and in PowerShell. `exit 0` keeps it silent for a teammate who has no Node.
 * `program` counts from the folder in `variable`: `.CLIENT/hooks/smelltest.cjs`. With no variable, it is looked for
 * from the working directory up.
 */
export const sharedEntry = (variable: string, program: string, words: readonly string[] = ["hook"]): HookEntry => ({
  command: `node -e "${scriptFor(program)}" "${variable && `\${${variable}}/`}${program}" ${words.join(" ")}; exit 0`,
});
