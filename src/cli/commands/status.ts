import { statusOf } from "../../app/guard/status.ts";
import { nameClient } from "../../app/guard/wording.ts";
import { findCaller } from "../../hosts/caller.ts";
import { selfCommand } from "../../io/process/own-program.ts";
import { findProject } from "../../io/project/find-project.ts";
import { statusLines } from "../../report/status.ts";
import type { Command } from "../command.ts";
import { paint, print, printJson } from "../output.ts";

export const command: Command = {
  summary: "Show what is set in this project, and what the last turn got",
  flags: { json: { help: "Print JSON" } },
  examples: ["smelltest status"],
  run(args) {
    const now = Date.now();
    const status = statusOf(findProject(), now);
    if (args.has("json")) printJson({ schema: 1, ...status });
    else print(statusLines(status, selfCommand(), nameClient(findCaller().host), now, paint));
    return 0;
  },
};
