import { extend } from "../../app/spend/extend.ts";
import { findCaller } from "../../hosts/caller.ts";
import { lastReached } from "../../io/ledger/spend.ts";
import { loadConfig } from "../../io/project/config.ts";
import { findProject } from "../../io/project/find-project.ts";
import { readDollars } from "../../kernel/config/schema.ts";
import { wrap } from "../../report/wrap.ts";
import type { Command } from "../command.ts";
import { print, warn } from "../output.ts";
import { findSession, projectFor } from "../select.ts";

export const command: Command = {
  summary: "Raise the ceiling that was hit, for this session or window",
  positionals: ["USD"],
  flags: { session: { value: "ID", help: "The session to extend, if not the one that last hit a ceiling" } },
  examples: ["smelltest extend 5"],
  run(args) {
    const [here, named] = [findProject(), args.value("session")];
    // A session that was refused its first prompt has no file to be found by.
    const isKnown = lastReached(here).some(({ sessionId }) => sessionId === named);
    const session = named && !isKnown ? findSession(args, here) : undefined;
    // A receipt's command may be pasted anywhere, and the ceilings are those of the session's own project.
    const project = projectFor(args, session, here);
    const { config, problems } = loadConfig(project);
    for (const problem of problems) warn(`smelltest: ${problem}`);
    const usd = readDollars(args.positionals[0]) ?? 0;
    const caller = findCaller();
    const sessionId = session?.id ?? named ?? caller.sessionId;
    print(
      wrap(
        extend({
          project,
          sessionId,
          transcript: session?.path,
          usd,
          config,
          client: caller.host.name,
          now: Date.now(),
        }),
      ),
    );
    return 0;
  },
};
