import type { Layout } from "../model/layout.ts";
import { matchesGlob } from "../text/glob.ts";

/** The project's settings file, a nested project's, or the one in a home folder. */
export const isSettingsFile = (path: string, { settingsFiles }: Layout): boolean =>
  settingsFiles.some((file) => `/${path}`.endsWith(`/${file}`));

export const ownPathsIn = ({ ownPaths }: Layout): string[] => [".smelltest", ...ownPaths];

/** Smelltest's own config or state. */
export const isOwnFile = (path: string, layout: Layout): boolean =>
  ownPathsIn(layout).some((own) => `/${path}/`.includes(`/${own}/`)) || /\$\{?SMELLTEST_HOME/.test(path);

export const isGuardedFile = (path: string, layout: Layout): boolean =>
  isSettingsFile(path, layout) || isOwnFile(path, layout);

/** No glob hides the guard's own files, or a project could switch `guard.changed` off with one. */
export const isIgnored = (path: string, globs: readonly string[], layout: Layout): boolean =>
  globs.some((glob) => matchesGlob(path, glob)) && !isGuardedFile(path, layout);
