import { matchesGlob } from "../text/glob.ts";

export const OWN_FILES = /(?:^|\/)(?:\.smelltest|\.claude\/smelltest)(?:\/|$)|\$\{?SMELLTEST_HOME/;
export const SETTINGS = /(?:^|\/)\.claude\/settings(?:\.local)?\.json$/;

/** No glob hides the guard's own files, or a project could switch `guard.changed` off with one. */
export const isIgnored = (path: string, globs: readonly string[]): boolean =>
  globs.some((glob) => matchesGlob(path, glob)) && !OWN_FILES.test(path) && !SETTINGS.test(path);
