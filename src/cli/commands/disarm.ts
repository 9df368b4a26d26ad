import { setArmed } from "../../app/guard/arm.ts";
import { findCaller } from "../../hosts/caller.ts";
import { findProject } from "../../io/project/find-project.ts";
import type { Command } from "../command.ts";
import { print } from "../output.ts";

export const command: Command = {
  summary: "Only warn in this project: nothing blocks, and nothing halts",
  flags: {},
  examples: ["smelltest disarm"],
  run() {
    print(setArmed({ project: findProject(), armed: false, caller: findCaller() }));
    return 0;
  },
};
