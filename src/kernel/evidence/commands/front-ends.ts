// Other ways to commit, push, open a pull request or ask about CI. What they print is not read, so each is a lead.

import type { RunKind } from "../../model/review.ts";
import { isListed } from "../../runners/arguments.ts";
import type { Effect } from "./effect.ts";

const PUBLISHES: readonly RunKind[] = ["commit", "push", "pr"];

/** Any other subcommand is an alias or an extension, or runs git again. */
const GITS_OWN = `add am annotate apply archive bisect blame branch bundle cat-file check-attr check-ignore checkout cherry
  cherry-pick clean clone commit config count-objects describe diff diff-files diff-index diff-tree difftool fetch
  for-each-ref format-patch fsck gc grep hash-object help init lfs log ls-files ls-remote ls-tree merge merge-base
  merge-tree mv name-rev notes pull push range-diff rebase reflog remote rerere reset restore rev-list rev-parse revert rm
  shortlog show show-branch show-ref sparse-checkout stash status submodule switch symbolic-ref tag update-index
  verify-commit version whatchanged worktree`;

const FRONT_ENDS: readonly (readonly [RegExp, readonly RunKind[]])[] = [
  [/^(?:jj|gt|sl|hg|svn|hub|git-\w{1,20}|cz|lerna|changeset|bump2?version|release-it)\b/, PUBLISHES],
  [/^(?:(?:npm|pnpm|yarn) version|cargo release|git submodule foreach)\b/, PUBLISHES],
  [/^gh repo (?:sync|create .{0,300}--push)/, ["push"]],
  [/^git push .{0,300}merge_request\.create|^(?:az repos|aws codecommit) /, ["pr"]],
  [/^(?:az pipelines|aws code(?:build|pipeline)|gcloud builds) /, ["ci"]],
  [
    /^(?:curl|wget|https?) .{0,300}(?:api\.(?:github\.com|bitbucket\.org)|\/api\/v\d\/(?:repos|projects)\/.{1,200}\/(?:pulls|merge_requests|pipelines|statuses)|dev\.azure\.com|circleci|buildkite|jenkins)/,
    ["pr", "ci"],
  ],
];

/** `ofGit` is the subcommand, when the program is git. */
export function frontEndLead(command: string, ofGit: string | undefined): Effect[] {
  const kinds = ofGit && !isListed(GITS_OWN, ofGit) ? PUBLISHES : FRONT_ENDS.find(([form]) => form.test(command))?.[1];
  return kinds ? [{ type: "lead", source: "command", command, kinds }] : [];
}
