import { borrowed, cancels, fails, idles, OWN, OWN_JOINS, passes, pattern, type Runner, waits } from "../runner.ts";

const HOST = { languages: [], operands: "ignored" } as const;
const CI = { ...HOST, kinds: ["ci"], newest: "last" } as const;
const IN_JSON = { ...OWN, anywhere: true };

const JSON_STATES = [
  passes(/"(?:conclusion|state|bucket)": ?"(?:success|SUCCESS|pass)"/g, IN_JSON),
  fails(
    /"(?:conclusion|state|bucket)": ?"(?:failure|FAILURE|fail|ERROR|timed_out|TIMED_OUT|startup_failure)"/g,
    IN_JSON,
  ),
  cancels(/"conclusion": ?"(?:cancelled|CANCELLED)"/g, IN_JSON),
  waits(/"(?:status|state|bucket)": ?"(?:in_progress|IN_PROGRESS|queued|QUEUED|pending|PENDING)"/g, IN_JSON),
];

/** What `--jq` leaves of them: a state at the end of a short line, or at its start. */
const state = ({ source }: RegExp) =>
  new RegExp(
    `^(?:completed\\W{1,3})?(?:${source})(?:\\s|$)|^(?<name>.{1,120}?)[\\s:=/,"]{1,20}(?:(?:completed|COMPLETED)\\W{1,3})?(?:${source})[",]{0,2}$`,
  );
const BARE_STATES = [
  fails(state(/failure|FAILURE|timed_out/), OWN),
  passes(state(/success|SUCCESS/), OWN),
  cancels(state(/cancelled|CANCELLED/), OWN),
  waits(state(/in_progress|IN_PROGRESS|queued|QUEUED|PENDING/), OWN),
];
const STATES = [...JSON_STATES, ...BARE_STATES];

const RUN_ROW = /\t(?<batch>[^\t]*)\t(?<name>[^\t]*)\t/;
const PULL_REQUEST = /^https:\/\/\S{1,200}\/(?:pull|merge_requests)\/(?<ref>\d+)$/;

const MERGE = [
  // It turns to the local branch only once the merge is done, and exits 1 if it cannot leave or delete that.
  passes(/^failed to (?:delete local branch|run git: .{0,300}(?:already (?:checked out|used by)|by checkout))/, {
    ...OWN,
    final: true,
  }),
  passes(/^(?:✓ )?(?:Merged|Squashed and merged|Rebased and merged) pull request \S{0,200}#(?<ref>\d+)/),
  passes(/Pull request \S{0,200}#(?<ref>\d+) was already merged/),
  waits(/Pull request \S{0,200}#(?<ref>\d+) will be (?:automatically merged|added to the merge queue)/),
  waits(/^! The merge strategy for \S{1,200} is set by the merge queue/),
  fails(/Pull request \S{0,200}#(?<ref>\d+) is not mergeable/),
  fails(/^(?:To have the pull request merged after|Run the following to resolve the merge conflicts) /, OWN_JOINS),
  fails(/^GraphQL: .{1,400}\((?:mergePullRequest|enablePullRequestAutoMerge)\)/),
  fails(/^--merge, --rebase, or --squash required /),
];

export const github: readonly Runner[] = [
  {
    ...CI,
    id: "gh pr checks",
    commands: ["gh pr checks"],
    exitsZeroWith: "--json",
    signs: () => [
      passes(/^(?<name>[^\t]+)\tpass\t/),
      fails(/^(?<name>[^\t]+)\t(?:fail|cancel(?:led)?)\t/),
      waits(/^(?<name>[^\t]+)\tpending\t/),
      passes(/^(?<name>.{1,120}?):? +pass(?: |$)/, OWN),
      fails(/^(?<name>.{1,120}?):? +fail(?: |$)/, OWN),
      waits(/^(?<name>.{1,120}?):? +pending(?: |$)/, OWN),
      passes(/^All checks were successful/),
      fails(/^Some checks were (?:not successful|cancelled)/),
      waits(/^Some checks are still pending/),
      // Its table shows a cancelled check as failed, and only its JSON tells the two apart.
      fails(/"(?:state|bucket)": ?"(?:CANCELLED|cancel)"/g, IN_JSON),
      idles(/^no (?:required )?checks reported on /),
      ...STATES,
    ],
  },
  {
    ...CI,
    id: "gh run list",
    commands: ["gh run list", "gh run ls"],
    newest: "first",
    alwaysExitsZero: true,
    signs: () => [
      passes(pattern(/^completed\tsuccess/, RUN_ROW)),
      fails(pattern(/^completed\t(?:failure|timed_out|startup_failure)/, RUN_ROW)),
      cancels(pattern(/^completed\tcancelled/, RUN_ROW)),
      waits(pattern(/^(?:in_progress|queued|pending|waiting|requested)\t/, RUN_ROW), OWN),
      ...STATES,
    ],
  },
  {
    ...CI,
    id: "gh run view",
    commands: ["gh run view", "gh run watch"],
    // A log is read to find out why a run failed, and its status is only that of the download.
    kindsWith: [[/^--log(?:-failed)?$/, []]],
    alwaysExitsZero: true,
    exitsWith: "--exit-status",
    signs: () => [
      passes(/^✓ (?<name>.{1,200}?) (?:in [\dhms]+ )?\(ID \d+\)$/),
      fails(/^X (?<name>.{1,200}?) (?:in [\dhms]+ )?\(ID \d+\)$/),
      waits(/^\* (?<name>.{1,200}?) (?:in [\dhms]+ )?\(ID \d+\)$/),
      passes(/^✓ .{1,300} · (?<name>\d{6,})$/),
      fails(/^X .{1,300} · (?<name>\d{6,})$/),
      waits(/^\* .{1,300} · (?<name>\d{6,})$/),
      passes(/Run .{1,200} \((?<name>\d+)\) (?:has already )?completed with 'success'/),
      fails(
        /Run .{1,200} \((?<name>\d+)\) (?:has already )?completed with '(?:failure|timed_out|startup_failure|cancelled)'/,
      ),
      // Annotations push the jobs out of a short tail, which leaves these.
      fails(/^To see what failed, try: gh run view (?<name>\d+) /),
      fails(/^X This run likely failed because of a workflow file issue/),
      ...STATES,
    ],
  },
  {
    ...CI,
    id: "gh status query",
    commands: ["gh pr view", "gh api"],
    onlyWith: /statusCheckRollup|\/check-runs|\/commits\/[^/]+\/status\b|\/actions\/runs\/\d+(?:\/jobs)?$/,
    alwaysExitsZero: true,
    signs: () => STATES,
  },
  {
    ...HOST,
    id: "gh pr create",
    kinds: ["pr"],
    commands: ["gh pr create", "gh pr new", "glab mr create"],
    dryWith: "--dry-run --web",
    signs: () => [
      idles(/^a pull request for branch .{1,400} already exists/),
      passes(PULL_REQUEST, OWN_JOINS),
      fails(/^(?:pull request create failed|aborted: you must first push|must provide `--title`)/),
    ],
  },
  {
    ...HOST,
    id: "gh pr merge --auto",
    kinds: ["pr"],
    commands: ["gh pr merge"],
    onlyWith: /^--auto$/,
    // Away from a terminal it prints nothing and exits 0, whether it merged or only agreed to merge later.
    alwaysExitsZero: true,
    signs: () => borrowed(MERGE),
  },
  {
    ...HOST,
    id: "gh pr merge",
    kinds: ["pr"],
    commands: ["gh pr merge", "glab mr merge"],
    dryWith: "--disable-auto",
    silent: true,
    signs: () => MERGE,
  },
];
