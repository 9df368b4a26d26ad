import { runDemo } from "../../app/demo/run-demo.ts";
import { nameClient } from "../../app/guard/wording.ts";
import { DEFAULT_HOST } from "../../hosts/index.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { demoLines } from "../../report/demo.ts";
import type { Command, ExitCode } from "../command.ts";
import { paint, print, printJson } from "../output.ts";

export const command: Command = {
  summary: "Watch a sample session be graded, blocked and halted",
  flags: {
    html: { value: "FILE", help: "Write the audit page of a sample month instead" },
    json: { help: "Print JSON" },
  },
  examples: ["smelltest demo", "smelltest demo --html sample.html"],
  async run(args): Promise<ExitCode> {
    const page = args.value("html");
    if (page) {
      if (args.has("json")) throw new UsageError("Give only one of --html and --json.");
      const { writeSamplePage } = await import("../../app/demo/sample-page.ts");
      print(writeSamplePage(page));
      return 0;
    }
    const demo = runDemo();
    if (args.has("json")) printJson({ schema: 1, stops: demo.stops, halt: demo.halt });
    else print(demoLines(demo, nameClient(DEFAULT_HOST), paint));
    return 0;
  },
};
