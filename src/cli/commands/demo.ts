import { runDemo } from "../../app/demo/run-demo.ts";
import { nameClient } from "../../app/guard/wording.ts";
import { DEFAULT_HOST } from "../../hosts/index.ts";
import { demoLines } from "../../report/demo.ts";
import type { Command } from "../command.ts";
import { paint, print, printJson } from "../output.ts";

export const command: Command = {
  summary: "Watch a sample session be graded, blocked and halted",
  flags: { json: { help: "Print JSON" } },
  examples: ["smelltest demo"],
  run(args) {
    const demo = runDemo();
    if (args.has("json")) printJson({ schema: 1, stops: demo.stops, halt: demo.halt });
    else print(demoLines(demo, nameClient(DEFAULT_HOST), paint));
    return 0;
  },
};
