import { createHash, type Hash } from "node:crypto";
import { readAt } from "../fs/lines.ts";

const CHUNK_BYTES = 2 ** 18;

/** Hashes every one of a file's first bytes. Asked again for more of the same file, it reads only the rest. */
export function prefixHasher(): (path: string, length: number) => string {
  const begun = new Map<string, { readonly hash: Hash; length: number }>();
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  return (path, length) => {
    const earlier = begun.get(path);
    const prefix = earlier && earlier.length <= length ? earlier : { hash: createHash("sha1"), length: 0 };
    begun.set(path, prefix);
    for (;;) {
      const read = readAt(path, chunk.subarray(0, length - prefix.length), prefix.length);
      if (read === 0) return prefix.hash.copy().digest("base64");
      prefix.hash.update(chunk.subarray(0, read));
      prefix.length += read;
    }
  };
}
