import { diagnose } from "../../app/install/doctor.ts";
import { loadInstaller } from "../../app/install/load-installer.ts";
import { DEFAULT_HOST } from "../../hosts/index.ts";
import { projectOf } from "../../io/project/find-project.ts";
import { doctorLines } from "../../report/doctor.ts";
import type { Command } from "../command.ts";
import { startFolder } from "../folder.ts";
import { paint, print, printJson } from "../output.ts";

export const command: Command = {
  summary: "Prove that the hook runs here, or say what to fix",
  flags: {
    project: { value: "DIR", help: "For this folder, instead of the current one" },
    json: { help: "Print JSON" },
  },
  examples: ["smelltest doctor"],
  async run(args) {
    const start = startFolder(args);
    const installer = await loadInstaller(DEFAULT_HOST);
    const [project, checks] = [projectOf(start), diagnose(installer, DEFAULT_HOST.name, start, Date.now())];
    const ok = checks.every(({ status }) => status !== "fail");
    if (args.has("json")) printJson({ schema: 1, ok, project, checks });
    else print(doctorLines(project, checks, paint));
    return ok ? 0 : 1;
  },
};
