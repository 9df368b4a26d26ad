// `bash -c "…"`, `pwsh -Command "…"` and `cmd /c …`, behind any wrapper, are subshells.
import { baseName } from "../text/paths.ts";
import type { Source } from "./source.ts";
import type { Dialect, Group, Simple } from "./syntax.ts";

interface InlineShell {
  readonly programs: RegExp;
  /** The flag that the script follows. */
  readonly flag: RegExp;
  readonly dialect: Dialect;
  readonly scriptOf: (options: readonly string[], rest: readonly string[]) => string;
}

const CONTAINERS = /^(?:(?:docker|podman)(?:-compose)?|nerdctl|kubectl|devcontainer|ddev|sail)$/;
const SETTING = /^(?:-[a-z]{1,8}|pipefail|errexit)$/;

const SHELLS: readonly InlineShell[] = [
  {
    programs: /^(?:(?:ba|z|da|k|fi)?sh|su|nix-shell)(?:\.exe)?$/,
    flag: /^-(?:[a-z]{0,4}c|-run|-command)$/,
    dialect: "posix",
    scriptOf: (options, [text = ""]) => `set ${options.filter((word) => SETTING.test(word)).join(" ")}\n${text}`,
  },
  {
    programs: /^(?:pwsh|powershell)(?:\.exe)?$/i,
    flag: /^-c(?:om(?:mand)?)?$/i,
    dialect: "powershell",
    scriptOf: (_, rest) => rest.join(" "),
  },
  // As far as agents use it, cmd reads as PowerShell does, but that `&` ends a command.
  {
    programs: /^cmd(?:\.exe)?$/i,
    flag: /^\/{1,2}c$/i,
    dialect: "powershell",
    scriptOf: (_, rest) => rest.join(" ").replaceAll(" & ", "; ").replaceAll("cd /d ", "cd "),
  },
];

export function inlineShell({ words, redirects }: Simple, source: Source): Group | undefined {
  if (/^(?:echo|printf|grep|rg)$/.test(words[0] ?? "")) return undefined;
  for (const { programs, flag, dialect, scriptOf } of SHELLS) {
    const end = words.findIndex((word, index) => index > 0 && flag.test(word));
    const start = words.slice(0, Math.max(0, end)).findIndex((word) => programs.test(baseName(word)));
    if (start === -1) continue;
    const body = source.parse(
      scriptOf(words.slice(start + 1, end + 1), words.slice(end + 1)),
      dialect,
      source.depth + 1,
    );
    const contained = words.slice(0, start).some((word) => CONTAINERS.test(word));
    return { type: "subshell", body, redirects, ...(contained && { contained }) };
  }
  return undefined;
}
