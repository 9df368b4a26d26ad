import { counts, fails, idles, oneFailure, passes, type Runner } from "../runner.ts";

export const ruby: readonly Runner[] = [
  {
    id: "rspec",
    kinds: ["tests"],
    languages: ["ruby"],
    commands: ["rspec", "parallel_rspec"],
    narrowedBy: "-e --example -t --tag --exclude-pattern",
    narrowedWith: "--only-failures --next-failure",
    valued: "-f -r -I",
    dryWith: "--dry-run",
    failFastWith: "--fail-fast",
    signs: [
      counts(/^(?=\d+ examples?, \d+ failures?)(?<tally>\d+ example.+)/),
      oneFailure(/^rspec (?<name>\.\/\S+) # /),
      oneFailure(/^Failure\/Error: /),
    ],
  },
  {
    id: "minitest",
    kinds: ["tests"],
    languages: ["ruby"],
    commands: ["rails test", "rails t", "rails test:all", "rails test:system", "minitest"],
    narrowedBy: "-n --name -e --exclude",
    failFastWith: "-f --fail-fast",
    signs: [
      counts(
        /^(?<total>\d+) (?:runs|tests), \d+ assertions, (?<failed>\d+) failures, (?<errors>\d+) errors, (?:(?<skipped>\d+) skips)?/,
      ),
      oneFailure(/^(?<name>[\w:]+Test#test_\S+?)(?: \[\S+\])?:$/),
    ],
  },
  {
    id: "rubocop",
    kinds: ["lint"],
    languages: ["ruby"],
    commands: ["rubocop", "standardrb"],
    narrowedBy: "--only --except",
    valued: "-f -r",
    signs: [
      idles(/^0 files inspected, /),
      passes(/^\d+ files? inspected, no offenses detected/),
      passes(/^\d+ files? inspected, (\d+) offenses? detected, \1 offenses? corrected/),
      fails(/^\d+ files? inspected, \d+ offenses? detected/),
      oneFailure(/^(?<name>\S+):\d+:\d+: [CWEF]: (?!\[Corrected\])/),
    ],
  },
];
