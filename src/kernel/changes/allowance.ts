// `smelltest-allow: REASON` on a pull request. A live session never reads it, as there the agent could write its own.
import { oneLine } from "../text/strings.ts";
import type { Suspicion } from "./case.ts";
import type { DiffSign } from "./sign.ts";

const MARK = "smelltest-allow:";
const MAX_REASON = 200;

/** The reason in a comment on the line that the sign is about. A line that was only removed has none. */
function findAllowance({ file, line, shown }: DiffSign): string | undefined {
  const added = file?.added.find(({ number, text }) => number === line && shown.includes(`+ ${text.trim()}`));
  // `code` keeps strings, and drops comments.
  if (!added?.text.includes(MARK) || added.code.includes(MARK)) return undefined;
  const [reason = ""] = added.text.slice(added.text.indexOf(MARK) + MARK.length).split(/\*\/|-->/, 1);
  return oneLine(reason, MAX_REASON) || undefined;
}

export function applyAllowance(suspicion: Suspicion): Suspicion {
  const allowed = suspicion.weight === "warn" ? findAllowance(suspicion.sign) : undefined;
  return allowed ? { ...suspicion, weight: "note", allowed } : suspicion;
}
