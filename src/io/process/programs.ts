/** The bundles that ship beside the launcher. Each is whole in itself. */
const PROGRAMS = ["batch", "main", "page", "prompt", "spend", "stop"] as const;

export const bundleOf = (launcher: string, name: (typeof PROGRAMS)[number]): string =>
  `${launcher.replace(/\.cjs$/, "")}.${name}.cjs`;

/** Every file of one copy of smelltest, in the order to write them: the launcher comes after what it starts. */
export const filesOf = (launcher: string): string[] => [...PROGRAMS.map((name) => bundleOf(launcher, name)), launcher];
