const endOf = (path: string, names: number): string => path.split(/[\\/]/).filter(Boolean).slice(-names).join("/");

function shortenPaths(paths: readonly string[], names = 1): [string, string][] {
  const byEnd = new Map<string, string[]>();
  for (const path of paths) byEnd.set(endOf(path, names), [...(byEnd.get(endOf(path, names)) ?? []), path]);
  return [...byEnd].flatMap(([end, same]): [string, string][] => {
    if (same.length === 1) return same.map((path) => [path, end || path]);
    return names < 4 ? shortenPaths(same, names + 1) : same.map((path) => [path, path]);
  });
}

/** Each project by as much of the end of its path as tells it from the others. */
export const shortenProjects = (paths: readonly string[]): ReadonlyMap<string, string> =>
  new Map(shortenPaths([...new Set(paths)]));
