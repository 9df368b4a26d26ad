import { maskSecrets, withoutTags } from "../kernel/secrets/mask.ts";

// In app/home/page.tsx, "home" is a folder of the project.
const NOT_IN_RELATIVE_PATH = String.raw`(?<!(?:^|[\s"'\x60])\w{2}[\w./()[\]-]{0,200}/)`;
const HOME = new RegExp(
  [
    String.raw`/(?=(?:Users|home)/)${NOT_IN_RELATIVE_PATH}\w+/[^/\s"'\x60]{1,64}`,
    String.raw`[A-Za-z]:[\\/]Users[\\/][^\\/"'\x60\n]{1,64}`,
    String.raw`(?<![\w.])/root(?=/)`,
    // As a client spells it in the name of a session's folder.
    String.raw`(?<=[\\/])(?:[A-Za-z]-)?-(?:Users|home)-\w{1,64}`,
  ].join("|"),
  "g",
);

// JSON doubles a backslash.
const SLASH = String.raw`(?:/|\\{1,2})`;

const literal = (text: string): string => text.replace(/[^\w\s]/g, "\\$&");

/** A folder as a whole path with either kind of slash, and as the client spells it in the name of a session's folder. */
function spellingsOf(folder: string): string[] {
  const names = folder.replace(/[\\/]$/, "").split(/[\\/]/);
  // A home of / or C:\ would be the start of every path.
  if (names.length < 2) return [];
  const path = names.map(literal).join(SLASH);
  const flattened = names.join("-").replace(/[^A-Za-z0-9]/g, "-");
  return [`(?<![\\w.])${path}(?![\\w-]|\\.\\w)`, `(?<=[\\\\/])${flattened}(?!\\w)`];
}

function coverFolders(text: string, folders: readonly string[], cover: string): string {
  return folders.flatMap(spellingsOf).reduce((rest, source) => rest.replace(new RegExp(source, "gi"), cover), text);
}

/** Hides what should not reach a pull request: `homes`, other home folders, and secrets with their tags. */
export const maskForSharing = (text: string, homes: readonly string[] = []): string =>
  coverFolders(withoutTags(maskSecrets(text)), homes, "~").replace(HOME, "~");

/** The text as if the project were in another folder, with every home folder as one absolute path of no one's. */
export function relocated(text: string, project: string, to: string, homes: readonly string[]): string {
  const fromHome = ["~", "$HOME"].map((home) => `${project}/`.replace(HOME, () => home));
  const spellings = new Set([`${project}/`, ...fromHome, project.replace(/^([A-Z]):/, "/$1")]);
  return coverFolders(coverFolders(text, [...spellings], to), homes, "/HOME").replace(HOME, "/HOME");
}
