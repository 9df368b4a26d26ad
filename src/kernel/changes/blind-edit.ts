import type { RaisedFinding } from "../model/grade.ts";
import { type ChangeCase, editsIn } from "./case.ts";
import { roleOf } from "./diff/roles.ts";

export function findBlindEdits({ span }: ChangeCase): RaisedFinding[] {
  const blind = editsIn(span).filter(({ blind, change }) => blind && roleOf(change.path) !== "scratch");
  const [path, ...others] = new Set(blind.map(({ change }) => change.path));
  if (path === undefined) return [];
  const reason = { is: "blind-edit", path, others: others.length } as const;
  return [{ code: "scope.blind_edit", severity: "note", reason, cause: path, path }];
}
