const partsOf = (version: string): number[] => version.split(".").map((part) => Number.parseInt(part, 10) || 0);

export function isOlder(version: string, than: string): boolean {
  const own = partsOf(version);
  const differences = partsOf(than).map((part, index) => (own[index] ?? 0) - part);
  return (differences.find((difference) => difference !== 0) ?? 0) < 0;
}
