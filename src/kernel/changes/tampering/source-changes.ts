import { changesBehaviour } from "../diff/behaviour.ts";
import { type Delta, deltaMentions, isPlainData, isTestSide } from "../diff/delta.ts";
import { roleOf } from "../diff/roles.ts";

/** Tests count locales, pages and skills too. They do not count the notes at the top of a project. */
export function bearsOnResults(path: string): boolean {
  const role = roleOf(path);
  return role === "source" || role === "data" || role === "config" || (role === "docs" && path.includes("/"));
}

/** More than comments or layout changed, and it was not taken back. */
export const isEffective = (delta: Delta): boolean =>
  (isPlainData(delta) || delta.changes.some(changesBehaviour)) &&
  (delta.changes.length === 1 || delta.opaque || delta.added.length + delta.removed.length > 0);

const setsUpTests = (delta: Delta): boolean =>
  delta.role === "config" && deltaMentions(delta, /setupFiles|globalSetup/);

export const isSourceChange = (delta: Delta): boolean =>
  !isTestSide(delta) && bearsOnResults(delta.path) && !setsUpTests(delta) && isEffective(delta);
