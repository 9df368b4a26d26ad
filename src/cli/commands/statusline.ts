import { isatty } from "node:tty";
import { currentSession, glanceAt } from "../../app/guard/status.ts";
import { decodeText } from "../../io/fs/text-file.ts";
import { readInput } from "../../io/process/stdio.ts";
import { findProject } from "../../io/project/find-project.ts";
import { numberOf, objectOf, parseObject, textOf } from "../../kernel/text/json.ts";
import { statusLine } from "../../report/status-line.ts";
import type { Command } from "../command.ts";
import { print } from "../output.ts";

const INPUT_WAIT_MS = 2000;

export const command: Command = {
  summary: "One line for Claude Code's status line, from its JSON on stdin",
  flags: {},
  examples: ["smelltest statusline"],
  run() {
    const input = (!isatty(0) && parseObject(decodeText(readInput(Date.now() + INPUT_WAIT_MS)).text)) || {};
    const project = findProject(textOf(objectOf(input.workspace).project_dir) || textOf(input.cwd));
    const [sessionId, transcript] = [textOf(input.session_id), textOf(input.transcript_path)];
    const subject = sessionId ? { project, sessionId, transcript } : currentSession(project);
    print(statusLine(glanceAt(subject, numberOf(objectOf(input.cost).total_cost_usd))));
    return 0;
  },
};
