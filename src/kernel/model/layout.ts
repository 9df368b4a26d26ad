/** Where a host keeps things, as plain data. Paths count from a project or a home folder, with `/` between names. */
export interface Layout {
  /** The folders that hold its settings. Removing one takes the hooks away. */
  readonly settingsFolders: readonly string[];
  /** The files that can wire smelltest's hooks, or switch them off. */
  readonly settingsFiles: readonly string[];
  /** Those of them that `init` writes by default, and that git does not list. */
  readonly personalSettings: readonly string[];
  /** Those of them in which the host allows comments. */
  readonly commentedSettings: readonly string[];
  /** The events, under `hooks` in a settings file, that smelltest is wired to. */
  readonly hookEvents: readonly string[];
  /** Settings that stop every hook. `key` is the path to one, outermost name first. A text is an item in a list. */
  readonly offSwitches: readonly { readonly key: readonly string[]; readonly value: boolean | string }[];
  /** Files and folders among the host's that are wholly smelltest's. */
  readonly ownPaths: readonly string[];
  /** Commands that remove or disable a plugin, up to the plugin's name. */
  readonly pluginRemovals: readonly string[];
  /** The line that closes a background task's output file, with `%d` for the exit code. */
  readonly taskExitLines: readonly string[];
  /** Files that `init` leaves at the top of a project. */
  readonly projectMarkers: readonly string[];
}

/** One project may be used with several hosts, and each one's agent can reach the others' settings. */
export function mergeLayouts(layouts: readonly Partial<Layout>[]): Layout {
  const all = <T>(pick: (layout: Partial<Layout>) => readonly T[] | undefined): T[] => [
    ...new Set(layouts.flatMap((layout) => pick(layout) ?? [])),
  ];
  return {
    settingsFolders: all((layout) => layout.settingsFolders),
    settingsFiles: all((layout) => layout.settingsFiles),
    personalSettings: all((layout) => layout.personalSettings),
    commentedSettings: all((layout) => layout.commentedSettings),
    hookEvents: all((layout) => layout.hookEvents),
    offSwitches: all((layout) => layout.offSwitches),
    ownPaths: all((layout) => layout.ownPaths),
    pluginRemovals: all((layout) => layout.pluginRemovals),
    taskExitLines: all((layout) => layout.taskExitLines),
    projectMarkers: all((layout) => layout.projectMarkers),
  };
}
