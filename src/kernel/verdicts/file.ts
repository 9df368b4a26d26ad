import { hasWord } from "../evidence/state.ts";
import { baseName, isUnder, resolvePath } from "../text/paths.ts";
import { digest } from "../text/strings.ts";
import { byLead, doubted, inconclusive, type Judge, supported } from "./ruling.ts";

// Outside the project, a pattern, or something that a browser or another tool saves.
const MADE_ELSEWHERE = /^[/~]|[*{<]|\.(?:png|pdf|svg|csv)$/;

export const judgeFile: Judge = ({ path = "", recap }, { evidence, world }) => {
  const name = baseName(path.replace(/[\\/]+$/, ""));
  const full = resolvePath(evidence.root, path);
  // Agents shorten paths in prose, so the name is enough.
  const changed = [...evidence.touches, ...(world?.diff?.changes ?? [])];
  const written = changed.findLast((each) => `/${each.path}/`.includes(`/${name}/`));
  if (written) return supported(`${written.path} was written.`);
  const exists = world?.exists(full);
  if (exists) return supported(`${path} is on disk.`);

  // A folder or a pattern that was copied names none of its files.
  const inCopy = evidence.touches.some(
    (touch) => touch.path !== "" && isUnder(touch.path.replace(/\/[^/]{0,200}\*[^/]{0,200}$/, ""), path),
  );
  const unseen = evidence.unseenWork || inCopy || evidence.commands.some((command) => command.includes(name));
  if (recap || hasWord(evidence.read, digest(full)) || (unseen && !world?.diff) || MADE_ELSEWHERE.test(path)) {
    return inconclusive(`No write of ${path} is on record, and it may have been made in another way.`);
  }
  const reason = `No write of ${path} is on record${exists === false ? ", and it is not on disk" : ""}.`;
  return (
    byLead(evidence, "build", 0, ["agent", "summary"]) ??
    doubted("not_run", { reason, remedy: `Run: ls ${path}`, cause: path })
  );
};
