import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { constants as system } from "node:os";
import { dirname, resolve } from "node:path";
import { runAgent } from "../../app/run/loop.ts";
import { makeQuotaBrake } from "../../app/run/quota-brake.ts";
import { loadConfig } from "../../io/project/config.ts";
import { homePaths, projectOf } from "../../io/project/find-project.ts";
import { readDollars } from "../../kernel/config/schema.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { chooseExitCode } from "../../kernel/run/outcome.ts";
import { oneLine } from "../../kernel/text/strings.ts";
import { isStanding } from "../../report/review/review.ts";
import { repeatLine, runLines, runReport } from "../../report/run.ts";
import type { Args, Command, ExitCode } from "../command.ts";
import { warn } from "../output.ts";
import { parseQuotaFlag } from "../quota-flag.ts";

function readLimits(args: Args) {
  const [ceiling, until, count] = [args.value("ceiling"), args.value("until"), args.value("times")];
  const ceilingUsd = ceiling === undefined ? undefined : readDollars(ceiling);
  if (ceiling !== undefined && !ceilingUsd)
    throw new UsageError(`--ceiling takes dollars above 0, such as 25, not "${oneLine(ceiling, 40)}".`);
  if (count !== undefined && !/^[1-9]\d{0,8}$/.test(count))
    throw new UsageError(`--times takes a whole number above 0, such as 10, not "${oneLine(count, 40)}".`);
  if (until?.trim() === "") throw new UsageError("--until needs a command, such as 'npm test'.");
  if (until === undefined && count !== undefined)
    throw new UsageError(`--times limits --until. To make ${count} calls whatever happens, add --until false.`);
  if (until !== undefined && !ceilingUsd && count === undefined)
    throw new UsageError("--until could repeat for ever. Give --ceiling USD, --times N or both.");
  return { ceilingUsd, until, times: count === undefined ? undefined : Number(count) };
}

/** Asked before anything is spent. The file is made only at the end, so that the agent cannot take it for its work. */
function checkWritable(path: string): void {
  if (existsSync(path) && statSync(path).isDirectory())
    throw new UsageError(`--report takes a file, and ${path} is a folder.`);
  let nearest = path;
  while (!existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  if (nearest !== path && !statSync(nearest).isDirectory())
    throw new UsageError(`--report: ${nearest} is not a folder.`);
  accessSync(nearest, constants.W_OK);
}

async function run(args: Args): Promise<ExitCode> {
  const limits = readLimits(args);
  const percent = parseQuotaFlag(args);
  const given = args.value("report");
  const report = given && resolve(given);
  if (report) checkWritable(report);
  const [project, homes] = [projectOf(process.cwd()), homePaths()];
  const { config, problems, fatal } = loadConfig(project);
  if (limits.ceilingUsd && fatal.length > 0) throw new UsageError(fatal.join("\n"));
  for (const problem of problems) warn(`smelltest: ${problem}`);

  const say = (message: string) => warn(`smelltest: ${message}`);
  const brake = makeQuotaBrake({ command: args.positionals, project, config, percent, say });
  const outcome = await runAgent({
    ...limits,
    command: args.positionals,
    project,
    config,
    brake,
    onRepeat: (call, spent) => warn(repeatLine(call, spent, limits.ceilingUsd)),
  });
  brake.finish();
  const { ending, findings } = outcome;
  const signal = ending.reason === "interrupted" ? (ending.signal as NodeJS.Signals) : undefined;
  const exitCode = chooseExitCode(ending, findings.filter(isStanding).length);
  warn(runLines(outcome));
  // A shell leaves its own loop only for a program that the signal has ended.
  if (signal && process.platform !== "win32") process.once("exit", () => process.kill(process.pid, signal));
  if (report) {
    mkdirSync(dirname(report), { recursive: true });
    writeFileSync(report, runReport(outcome, signal ? 128 + system.signals[signal] : exitCode, homes));
  }
  return exitCode;
}

export const command: Command = {
  summary: "Run a headless agent under a ceiling, and check its work",
  trailing: "AGENT [ARGS...]",
  flags: {
    ceiling: { value: "USD", help: "End the agent, even in mid-call, when this run has spent this estimate" },
    quota: { value: "PCT", help: "Or at this much of the plan's quota, in place of the project's own" },
    until: { value: "CMD", help: "Repeat the call until this shell command exits 0" },
    times: { value: "N", help: "With --until, make at most N calls" },
    report: { value: "FILE", help: "Write the warnings and the receipt as JSON" },
  },
  examples: [
    'smelltest run --ceiling 5 -- claude -p "Fix the failing test"',
    "smelltest run --ceiling 25 --until 'npm test' -- codex exec \"Fix a test\"",
  ],
  run,
};
