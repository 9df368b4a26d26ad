/** Does the work on the first call, and only then. */
export function lazy<T extends object>(work: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= work());
}
