import { isatty } from "node:tty";
import { currentSession, glanceAt } from "../../app/guard/status.ts";
import { saveStatusQuota } from "../../app/meter/quota.ts";
import { DEFAULT_HOST } from "../../hosts/index.ts";
import { decodeText } from "../../io/fs/text-file.ts";
import { readInput } from "../../io/process/stdio.ts";
import { findProject } from "../../io/project/find-project.ts";
import { parseObject } from "../../kernel/text/json.ts";
import { statusLine } from "../../report/status/status-line.ts";
import type { Command, ExitCode } from "../command.ts";
import { print } from "../output.ts";

const INPUT_WAIT_MS = 2000;

export const command: Command = {
  summary: `One line for ${DEFAULT_HOST.name}'s status line, from its JSON on stdin`,
  flags: {},
  examples: ["smelltest statusline"],
  async run(): Promise<ExitCode> {
    const input = (!isatty(0) && parseObject(decodeText(await readInput(Date.now() + INPUT_WAIT_MS)).text)) || {};
    const status = DEFAULT_HOST.hook?.parseStatus?.(input);
    if (status) saveStatusQuota(DEFAULT_HOST, status);
    const { folder, sessionId, transcript = "", usd = 0 } = status ?? {};
    const project = findProject(folder);
    const subject = sessionId ? { project, sessionId, transcript } : currentSession(project);
    print(statusLine(glanceAt(subject, usd)));
    return 0;
  },
};
