import { setArmed } from "../../app/guard/arm.ts";
import { findWiredHosts } from "../../app/install/find-hosts.ts";
import { findCaller } from "../../hosts/caller.ts";
import { findProject } from "../../io/project/find-project.ts";
import { readDollars } from "../../kernel/config/schema.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import type { Command, ExitCode } from "../command.ts";
import { print } from "../output.ts";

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
  },
  examples: ["smelltest arm", "smelltest arm --ceiling 25"],
  async run(args): Promise<ExitCode> {
    const ceilingUsd = ceilingOf(args.value("ceiling"));
    const [project, hosts] = [findProject(), await findWiredHosts(process.cwd())];
    print(setArmed({ project, armed: true, ceilingUsd, caller: findCaller(), hosts }));
    return 0;
  },
};
