import type { Config } from "../../kernel/config/config.ts";
import { hasQuota } from "../../kernel/policy/quota.ts";
import { plural } from "../../kernel/text/strings.ts";
import { describeLimits, type HostAbilities } from "../hosts.ts";
import { describeQuota } from "../spend/quota.ts";
import { dollars, tokenCount } from "../spend/spend-figures.ts";
import { wrap } from "../wrap.ts";

/** What a client leaves of 80 columns for a slash command's answer. */
const WIDTH = 70;
const COLUMN = 10;

const row = (label: string, text: string): string[] =>
  wrap(text, WIDTH, COLUMN).map((line, index) => (index ? line : `  ${label}`.padEnd(COLUMN) + line.trimStart()));

export interface ArmingReport {
  readonly project: string;
  readonly asked: boolean;
  /** As it now stands. */
  readonly config: Config;
  readonly problems: readonly string[];
  readonly hookSeen: boolean;
  readonly hosts: readonly HostAbilities[];
  /** It was run from a session's own shell. */
  readonly waits: boolean;
}

export function claimsPolicy({ armed, bounds }: Config): string {
  const { maxRevisions, maxBlocksPerHour } = bounds;
  if (!armed) return "A warning is shown to you, and blocks nothing.";
  if (maxRevisions === 0 || maxBlocksPerHour === 0) return "A warning is only shown: the bounds allow no block.";
  const limits = `${plural(maxRevisions, "time")} a prompt and ${plural(maxBlocksPerHour, "time")} an hour`;
  return `A warning sends the agent back, at most ${limits}.`;
}

function chosenCeilings({ budget }: Config): string[] {
  const { ceilingUsd, ceilingChosen, ceilingTokens, windowCeilingUsd, window } = budget;
  return [
    ...(ceilingChosen && ceilingUsd ? [`${dollars(ceilingUsd)} a session`] : []),
    ...(ceilingTokens ? [`${tokenCount(ceilingTokens)} tokens a session`] : []),
    ...(windowCeilingUsd ? [`${dollars(windowCeilingUsd)} in ${window} across the project`] : []),
  ];
}

export function spendPolicy(config: Config): string {
  const { armed } = config;
  const ceilings = chosenCeilings(config).join(", or ");
  const all = [ceilings && `${armed ? "an estimated " : ""}${ceilings}`, describeQuota(config.budget)].filter(Boolean);
  if (all.length === 0) return "No ceiling is chosen, so nothing halts.";
  return armed ? `Work halts at ${all.join(", or ")}.` : `Warns at ${all.join(", or ")}, and halts nothing.`;
}

export function armingLines(report: ArmingReport, self: string): string[] {
  const { project, asked, config, problems, hookSeen, hosts, waits } = report;
  const { armed } = config;
  const heading =
    armed === asked
      ? [`smelltest is ${armed ? "armed" : "disarmed"} in ${project}`]
      : wrap(
          `Saved, but SMELLTEST_ARMED overrides it: smelltest stays ${armed ? "armed" : "disarmed"} where that is set.`,
        );
  return [
    ...heading,
    ...row("Claims", claimsPolicy(config)),
    ...row("Spend", spendPolicy(config)),
    ...(armed ? hosts.map(describeLimits).filter(Boolean) : []).flatMap((limits) => row("Limits", limits)),
    ...problems.flatMap((problem) => row("Config", problem)),
    ...(waits ? ["In this session, that holds from the user's next prompt."] : []),
    ...(armed && chosenCeilings(config).length === 0 && !hasQuota(config)
      ? ["To choose a ceiling:", `  ${self} arm --ceiling USD`]
      : []),
    ...(armed && !hookSeen ? ["The hook has not run here yet. To check that it will:", `  ${self} doctor`] : []),
  ];
}
