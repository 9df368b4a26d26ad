import { statusOf } from "../../app/guard/status.ts";
import { nameClient } from "../../app/guard/wording.ts";
import { findCaller } from "../../hosts/caller.ts";
import { selfCommand } from "../../io/process/own-program.ts";
import { findProject } from "../../io/project/find-project.ts";
import { statusLines } from "../../report/status/status.ts";
import type { Command, ExitCode } from "../command.ts";
import { chooseHosts, hostFlag } from "../host-flag.ts";
import { paint, print, printJson } from "../output.ts";
import { warnOfListingGaps } from "../select.ts";

export const command: Command = {
  summary: "Show what is set in this project, and where the work stands",
  flags: { host: hostFlag("Only this agent's sessions"), json: { help: "Print JSON" } },
  examples: ["smelltest status"],
  async run(args): Promise<ExitCode> {
    const now = Date.now();
    const hosts = chooseHosts(args);
    warnOfListingGaps(hosts);
    const status = await statusOf(findProject(), now, hosts);
    const host = hosts.find(({ id }) => id === status.host) ?? findCaller().host;
    if (args.has("json")) printJson({ schema: 1, ...status });
    else print(statusLines(status, selfCommand(), nameClient(host), now, paint));
    return 0;
  },
};
