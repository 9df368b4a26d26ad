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

/** Hides what should not reach a pull request: home folders, and strings in the shape of a secret. */
export const masked = (text: string): string =>
  SECRETS.reduce((rest, [pattern, cover]) => rest.replace(pattern, cover), text.replace(HOME, "~"));
