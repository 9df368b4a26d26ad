import { diagnoseProject } from "../../app/install/doctor.ts";
import { HOSTS } from "../../hosts/index.ts";
import { projectOf } from "../../io/project/find-project.ts";
import { doctorLines } from "../../report/doctor.ts";
import type { Command } from "../command.ts";
import { startFolder } from "../folder.ts";
import { chooseHosts, hostFlag } from "../host-flag.ts";
import { paint, print, printJson } from "../output.ts";

export const command: Command = {
  summary: "Prove that the hook runs here, or say what to fix",
  flags: {
    host: hostFlag("For this agent, instead of every wired one"),
    project: { value: "DIR", help: "For this folder, instead of the current one" },
    json: { help: "Print JSON" },
  },
  examples: ["smelltest doctor"],
  async run(args) {
    const start = startFolder(args);
    const [project, checks] = [projectOf(start), await diagnoseProject(chooseHosts(args, []), start, Date.now())];
    const ok = checks.every(({ status }) => status !== "fail");
    if (args.has("json")) printJson({ schema: 1, ok, project, checks });
    else print(doctorLines(project, checks, HOSTS, paint));
    return ok ? 0 : 1;
  },
};
