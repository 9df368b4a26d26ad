import type { Finding } from "../model/review.ts";
import { oneLine } from "../text/strings.ts";
import { type ChangeCase, editsIn } from "./case.ts";
import { roleOf } from "./diff/roles.ts";

export function blindEdits({ span }: ChangeCase): Finding[] {
  const blind = editsIn(span).filter(({ blind, change }) => blind && roleOf(change.path) !== "scratch");
  const paths = [...new Set(blind.map(({ change }) => change.path))];
  const [path] = paths;
  if (path === undefined) return [];
  const files =
    paths.length > 1 ? `${oneLine(path, 100)} and ${paths.length - 1} more were` : `${oneLine(path, 100)} was`;
  const message = `${files} edited, with no earlier read on record.`;
  return [
    {
      code: "scope.blind_edit",
      severity: "note",
      message,
      cause: path,
      remedy: "Read the file and check the edit.",
      path,
    },
  ];
}
