import { borrowed, fails, idles, JOINS, OWN, OWN_JOINS, passes, type Runner } from "../runner.ts";

const GIT = { languages: [], operands: "ignored" } as const;

const COMMITTED = [
  passes(/^\[(?:detached HEAD|[^\s\]]{1,250})(?: \([^)]{1,30}\))? (?<ref>[0-9a-f]{7,40})\] /),
  // As rtk shortens it.
  passes(/^ok (?:✓ )?(?<ref>[0-9a-f]{7,40})$/, OWN),
  idles(/^(?:nothing (?:added )?to commit|no changes added to commit)\b/, OWN),
  fails(
    /^(?:Aborting commit due to|error: (?:gpg failed|Committing is not possible|pathspec )|Author identity unknown)/,
    OWN,
  ),
  fails(
    /^fatal: (?:Unable to create '.{1,400}\.lock'|failed to write commit|cannot lock ref 'HEAD'|not a git repos)/,
    OWN,
  ),
];

export const gitCommands: readonly Runner[] = [
  {
    ...GIT,
    id: "git commit",
    kinds: ["commit"],
    commands: ["git commit", "jj commit", "gt create", "gt modify"],
    dryWith: "--dry-run",
    silentWith: "-q --quiet -qm -qam -aqm",
    signs: () => COMMITTED,
  },
  {
    ...GIT,
    id: "git merge",
    kinds: ["commit"],
    commands: ["git merge", "git cherry-pick", "git revert", "git rebase", "git am"],
    kindsWith: [[/^(?:--abort|--quit|--no-commit|--squash|-n|--show-current-patch)$/, []]],
    incidental: true,
    signs: () => [
      passes(/^(?:Merge made by the |Successfully rebased and updated |Fast-forward$)/, OWN),
      idles(/^(?:Already up.to.date|Current branch \S+ is up to date)/, OWN),
      fails(/^(?:Automatic merge failed|error: could not (?:apply|revert) |fatal: Not possible to fast-forward)/, OWN),
      ...borrowed(COMMITTED.slice(0, 1)),
    ],
  },
  {
    ...GIT,
    id: "git push",
    kinds: ["push"],
    commands: ["git push", "jj git push", "gt submit"],
    kindsWith: [[/^(?:--delete|-d)$/, []]],
    dryWith: "--dry-run -n",
    silentWith: "-q --quiet",
    signs: () => [
      // A fetch prints the same arrows, but towards a remote-tracking name.
      passes(/^(?:\+ )?[0-9a-f]{7,40}\.{2,3}(?<ref>[0-9a-f]{7,40}) +\S+ +-> (?!origin\/|upstream\/)\S/),
      passes(/^\* \[new (?:branch|tag|reference)\] +\S+ +-> (?!origin\/|upstream\/)\S/, OWN),
      passes(/^(?:[+*]\t)?\S+:refs\/\S+\t(?:[0-9a-f]+\.{2,3}(?<ref>[0-9a-f]+)|\[new )/, OWN),
      idles(/^Everything up-to-date/),
      passes(/^[Bb]ranch '.{1,250}' set up to track /, OWN_JOINS),
      fails(/^! \[(?:remote )?rejected\] +\S+ +-> (?!origin\/|upstream\/)/, JOINS),
      fails(/^error: failed to push some refs/, JOINS),
      fails(/^hint: (?:Updates were rejected|See the 'Note about fast-forwards')/, JOINS),
      fails(
        /^fatal: (?:The (?:current|upstream) branch |No configured push|Could not read from remote|unable to access|Authentication failed|could not read Username)/,
        OWN,
      ),
      fails(/^upstream, see 'push\.autoSetupRemote'/, JOINS),
    ],
  },
];
