import { setArmed } from "../../app/guard/arm.ts";
import { listSetupGaps } from "../../app/guard/quota-gap.ts";
import { findWiredHosts } from "../../app/install/find-hosts.ts";
import { findCaller } from "../../hosts/caller.ts";
import { findProject } from "../../io/project/find-project.ts";
import { readDollars } from "../../kernel/config/schema.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import type { Command, ExitCode } from "../command.ts";
import { print } from "../output.ts";
import { parseQuotaFlag } from "../quota-flag.ts";

function ceilingOf(given: string | undefined): number | null | undefined {
  if (given === undefined) return undefined;
  const usd = given === "config" ? null : readDollars(given);
  if (usd === undefined) throw new UsageError(`--ceiling takes dollars, such as 25, not "${given}".`);
  return usd;
}

export const command: Command = {
  summary: "Enforce in this project: warnings block, and a chosen ceiling halts",
  flags: {
    ceiling: { value: "USD", help: 'Halt a session at this estimate (0: never; "config": as the config files say)' },
    quota: {
      value: "PCT",
      help: 'Halt at this much of the plan\'s five-hour or weekly quota (0 and "config" as above)',
    },
  },
  examples: ["smelltest arm", "smelltest arm --ceiling 25", "smelltest arm --quota 80%"],
  async run(args): Promise<ExitCode> {
    const [ceilingUsd, quota] = [
      ceilingOf(args.value("ceiling")),
      args.value("quota") === "config" ? null : parseQuotaFlag(args),
    ];
    const [project, hosts] = [findProject(), await findWiredHosts(process.cwd())];
    const caller = findCaller();
    print(setArmed({ project, armed: true, ceilingUsd, quota, caller, hosts }));
    print(await listSetupGaps(hosts.length > 0 ? hosts : [caller.host], project, process.cwd()));
    return 0;
  },
};
