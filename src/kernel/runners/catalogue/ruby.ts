import { counts, fails, idles, OWN, oneFailure, passes, type Runner } from "../runner.ts";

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
    signs: () => [
      counts(/^(?=\d+ examples?, \d+ failures?)(?<tally>\d+ example.+)/),
      oneFailure(/^rspec (?<name>\.\/\S+) # /),
      oneFailure(/^Failure\/Error: /),
    ],
  },
  {
    id: "minitest",
    kinds: ["tests"],
    languages: ["ruby"],
    commands: ["rails test", "rails t", "rails test:all", "rails test:system", "rails test:db", "minitest"],
    narrowedBy: "-n --name -i --include -e --exclude",
    whole: /^test:(?:all|system)$/,
    failFastWith: "-f --fail-fast",
    signs: () => [
      counts(
        /^(?<total>\d+) (?:runs|tests), \d+ assertions, (?<failed>\d+) failures, (?<errors>\d+) errors, (?:(?<skipped>\d+) skips)?/,
      ),
      oneFailure(/^(?<name>[\w:]+Test#test_\S+?)(?: \[\S+\])?:$/),
      oneFailure(/^(?:bin\/)?rails test (?<name>test\/\S+_test\.rb):\d+$/, OWN),
    ],
  },
  {
    id: "rubocop",
    kinds: ["lint"],
    languages: ["ruby"],
    commands: ["rubocop"],
    kindsWith: [[/^--(?:auto-gen-config|show-cops|init)$/, []]],
    narrowedBy: "--only --except",
    valued: "-f -r",
    signs: () => [
      idles(/^0 files inspected, /),
      passes(/^\d+ files? inspected, no offenses detected/),
      passes(/^\d+ files? inspected, (\d+) offenses? detected, \1 offenses? corrected/),
      fails(/^\d+ files? inspected, \d+ offenses? detected/),
      oneFailure(/^(?<name>\S+):\d+:\d+: [CWEF]: (?!\[Corrected\])/),
    ],
  },
  {
    id: "standardrb",
    kinds: ["lint"],
    languages: ["ruby"],
    commands: ["standardrb"],
    kindsWith: [[/^--generate-todo$/, []]],
    silent: true,
    signs: () => [
      fails(/^standard: Use Ruby Standard Style/),
      oneFailure(/^(?<name>\S+):\d+:\d+: [A-Z]\w+\/\w+: /, OWN),
    ],
  },
  {
    id: "erb_lint",
    kinds: ["lint"],
    languages: ["erb"],
    commands: ["erb_lint", "erblint"],
    signs: () => [
      passes(/^(?:No errors were found|\d+ error\(s\) corrected) in ERB files/),
      fails(/\d error\(s\) (?:were found|remaining) in ERB files/),
    ],
  },
  {
    id: "rails ci",
    kinds: [],
    languages: [],
    commands: [],
    signs: () => [
      // The step that loads the seeds is filed under tests, and runs none.
      passes(/^✅ (?:Tests: (?!Seeds).{1,60}|Continuous Integration) passed in \d/, { kinds: ["tests"] }),
      fails(/^[❌↳] Tests: (?!Seeds).{1,60} failed\b/, { kinds: ["tests"] }),
      passes(/^✅ Style: .{1,60} passed in \d/, { kinds: ["lint"] }),
      fails(/^[❌↳] Style: .{1,60} failed\b/, { kinds: ["lint"] }),
      fails(/^❌ Continuous Integration failed in \d/),
    ],
  },
];
