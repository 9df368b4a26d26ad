import { dirname } from "node:path";
import { git, repoOf } from "./run.ts";

/** False too where git cannot say. */
export function isTracked(file: string): boolean {
  const repo = repoOf(dirname(file), Date.now() + 10_000);
  try {
    return repo !== undefined && git(repo, ["ls-files", "--", file]) !== "";
  } catch {
    return false;
  }
}
