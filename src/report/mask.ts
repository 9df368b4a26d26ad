const HOME = /(?:\/(?:Users|home)\/[^/\s"'`]{1,64}|[A-Za-z]:[\\/]Users[\\/][^\\/"'`\n]{1,64}|(?<![\w.])\/root(?=\/))/g;

const SECRETS: readonly (readonly [RegExp, string])[] = [
  [/\b(?:sk|pk|rk|gh[pousr]|github_pat|glpat|xox[abprs]|npm|pypi|hf)[-_][\w-]{16,400}/g, "[masked]"],
  [/\b(?:AKIA|ASIA|AIza)[\w-]{16,64}|\beyJ[\w-]{8,2000}(?:\.[\w-]{4,2000}){0,2}/g, "[masked]"],
  [/(:\/\/[^\s:/@]{0,100}:)[^\s@/]{1,200}@/g, "$1[masked]@"],
  [/\b(Bearer|Basic) [\w.~+/=-]{12,2000}/g, "$1 [masked]"],
  [
    /((?:secret|token|passw(?:or)?d|credential|api[-_]?key|access[-_]?key|private[-_]?key)\w{0,20}["']? ?[=:] ?["']?)[^\s"']{4,400}/gi,
    "$1[masked]",
  ],
  [/(--(?:password|token|secret|api-key) )[^\s-]\S{0,400}/g, "$1[masked]"],
  // A commit id is 40 characters at most, and worth keeping.
  [/\b(?=[A-Za-z+]{0,40}\d)[A-Za-z0-9+]{41,2000}={0,2}/g, "[masked]"],
];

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

/** Hides what should not reach a pull request: `homes`, other home folders, and strings in the shape of a secret. */
export function masked(text: string, homes: readonly string[] = []): string {
  const own = homes.flatMap(spellingsOf).map((source) => [new RegExp(source, "gi"), "~"] as const);
  return [...own, [HOME, "~"] as const, ...SECRETS].reduce(
    (rest, [pattern, cover]) => rest.replace(pattern, cover),
    text,
  );
}
