/** Does the work on the first call, and only then. */
export function lazy<T extends object>(work: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= work());
}

const MAX_REMEMBERED = 4096;
const MAX_KEY_LENGTH = 512;

/** A pure function of a short text, such as a path, that keeps its latest answers. */
export function byText<T>(work: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    const answer = known.get(text);
    if (answer !== undefined) return answer;
    if (text.length > MAX_KEY_LENGTH) return work(text);
    if (known.size >= MAX_REMEMBERED) known.clear();
    const fresh = work(text);
    known.set(text, fresh);
    return fresh;
  };
}

/** A pure function of an object that never changes, which keeps each answer for as long as the object lives. */
export function byObject<K extends object, T>(work: (key: K) => T): (key: K) => T {
  const known = new WeakMap<K, T>();
  return (key) => {
    const answer = known.get(key);
    if (answer !== undefined) return answer;
    const fresh = work(key);
    known.set(key, fresh);
    return fresh;
  };
}
