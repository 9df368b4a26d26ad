// Paths as transcripts spell them. The machine that wrote one need not be the one that reads it, so node:path is no use.

export const isAbsolute = (path: string): boolean =>
  path[0] === "/" || path[0] === "~" || (path[1] === ":" && /^[A-Za-z]:[\\/]/.test(path));

const HOME = /^(?:\/(?:Users|home)\/[^/]+|\/root|[A-Z]:\/Users\/[^/]+)(?=\/|$)/;

const NEEDS_TIDYING = /[\\~$:]|\/\/|(?:^|\/)\.{0,2}$|(?:^|\/)\.{1,2}\/|^\/private/;

/** `base` is one of its own results. Forward slashes, no "." or "..", and one spelling for a drive letter and for macOS's /tmp. */
export function resolvePath(base: string, path: string): string {
  if (path === ".") return base;
  if ((path[0] === "/" ? base[1] !== ":" : base.length > 1 && base[0] === "/") && !NEEDS_TIDYING.test(path))
    return path[0] === "/" ? path : `${base}/${path}`;
  let full = path.replaceAll("\\", "/").replace(/^(?:~|\$HOME|\$\{HOME\})(?=\/|$)/, () => HOME.exec(base)?.[0] ?? "~");
  // Git Bash, WSL and Cygwin each spell a drive their own way.
  if (/^[A-Z]:/.test(base)) full = full.replace(/^(?:\/mnt|\/cygdrive)?\/([a-zA-Z])\//, "$1:/");
  if (!isAbsolute(full)) full = `${base}/${full}`;
  if (/\/\/|\/\.{1,2}(?:\/|$)|\/$/.test(full)) {
    const parts: string[] = [];
    for (const part of full.split("/")) {
      if (part === "..") parts.length = Math.max(1, parts.length - 1);
      else if (parts.length === 0 || (part !== "." && part !== "")) parts.push(part);
    }
    full = parts.join("/") || "/";
  }
  return full.replace(/^[a-z]:/, (drive) => drive.toUpperCase()).replace(/^\/private(?=\/(?:tmp|var)\b)/, "");
}

/** True for the folder itself too. "" is the project's root, which holds every relative path. */
export function isUnder(folder: string, path: string): boolean {
  if (folder === "") return !isAbsolute(path);
  return path.startsWith(folder) && (path.length === folder.length || path[folder.length] === "/" || folder === "/");
}

/** Relative to the folder when it is inside it, and unchanged otherwise. */
export const relativeTo = (folder: string, path: string): string =>
  folder !== "" && isUnder(folder, path) ? path.slice(folder === "/" ? 1 : folder.length + 1) : path;

export function baseName(path: string): string {
  let start = path.length;
  while (start > 0 && path[start - 1] !== "/" && path[start - 1] !== "\\") start--;
  return path.slice(start);
}

export const dirName = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));

/** The source of a pattern for the dot-folders that coding agents keep in a project, whether or not smelltest reads their sessions. */
export const AGENT_FOLDERS = "\\.(?:claude|codex|cursor|gemini)";
