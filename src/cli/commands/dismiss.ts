import { currentSession } from "../../app/guard/status.ts";
import { spellDismissSlash } from "../../app/guard/wording.ts";
import { REPORT_HOST } from "../../app/report/report-host.ts";
import { dismiss } from "../../app/state/dismiss.ts";
import { findCaller } from "../../hosts/caller.ts";
import { findProject } from "../../io/project/find-project.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { wordAgentsShell } from "../../report/review/dismissal.ts";
import type { Args, Command } from "../command.ts";
import { chooseHosts, hostFlag } from "../host-flag.ts";
import { print } from "../output.ts";
import { configOf, hasSelector, noSessionYet, projectFor, SELECTORS, selectSession } from "../select.ts";

/** Unless one is named, the session that `status` shows. */
function chooseSubject(args: Args, here: string) {
  if (!hasSelector(args)) return currentSession(here, chooseHosts(args));
  const session = selectSession(args, here);
  // Reports share one id, so a dismissal in one would hold for all.
  if (session.host === REPORT_HOST) throw new UsageError("That is a report. Dismiss the warning in its own session.");
  const { id: sessionId, path: transcript, host } = session;
  return { project: projectFor(args, session, here), sessionId, transcript, host };
}

export const command: Command = {
  summary: "Settle a wrong warning, or all that stand in the latest session",
  positionals: ["[CODE]"],
  flags: {
    reason: { value: "TEXT", help: "Why it is wrong, for the record" },
    ...SELECTORS,
    host: hostFlag("Only this agent's sessions"),
  },
  examples: ["smelltest dismiss", 'smelltest dismiss tests.stale --reason "I ran them myself"'],
  run(args) {
    const { host, sessionId, inAgentShell } = findCaller();
    if (sessionId || inAgentShell) throw new UsageError(wordAgentsShell(host.name, spellDismissSlash(host)));
    const subject = chooseSubject(args, findProject());
    if (!subject.sessionId) throw new UsageError(noSessionYet(subject.project, chooseHosts(args)));
    const [code, reason] = [args.positionals[0], args.value("reason")];
    if (code && /\s/.test(code)) throw new UsageError("That is no code. Give a reason as --reason TEXT.");
    print(dismiss({ ...subject, config: configOf(subject.project), code, reason, isTyped: false }));
    return 0;
  },
};
