import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { DEFAULT_HOST } from "../../hosts/index.ts";
import type { ClientDiagnosis, Installer, WiredHooks } from "../../hosts/install.ts";
import { probeRoom, stateHome } from "../../io/fs/state-folder.ts";
import { OLDEST_GIT } from "../../io/git/run.ts";
import { askVersion } from "../../io/process/program-version.ts";
import { type LoadedConfig, loadConfig } from "../../io/project/config.ts";
import { checkoutOf, projectOf } from "../../io/project/find-project.ts";
import { readHealth } from "../../io/project/health.ts";
import { disables } from "../../kernel/config/disabled.ts";
import { ageOfPrices, PRICES_DATE } from "../../kernel/spend/prices.ts";
import { DAY_MS } from "../../kernel/text/duration.ts";
import { plural } from "../../kernel/text/strings.ts";
import { isOlder } from "../../kernel/text/versions.ts";
import { ago } from "../../report/ago.ts";
import type { Diagnosis } from "../../report/doctor.ts";
import { projectSessions } from "../sessions/list.ts";
import { diagnoseHooks } from "./diagnose-hooks.ts";
import { SAMPLE_CODE } from "./sample-run.ts";

/** A tool call may write to its session for this long before any hook is due. */
const QUIET_MS = 15 * 60_000;

const ok = (name: string, detail: string): Diagnosis => ({ name, status: "ok", detail });
const warn = (name: string, detail: string, fix: string): Diagnosis => ({ name, status: "warn", detail, fix });
const fail = (name: string, detail: string, fix: string): Diagnosis => ({ name, status: "fail", detail, fix });

function node(): Diagnosis {
  const version = process.versions.node;
  return isOlder(version, "18")
    ? fail("node", `${version} is too old.`, "Install Node 18 or later.")
    : ok("node", version);
}

function git(project: string): Diagnosis {
  const version = askVersion("git");
  const loss = "so changes made through the shell go unseen.";
  if (!version) return warn("git", `Not on the PATH, ${loss}`, "Install git.");
  if (isOlder(version, OLDEST_GIT))
    return warn("git", `${version} is too old, ${loss}`, `Install git ${OLDEST_GIT} or later.`);
  return checkoutOf(project) ? ok("git", version) : warn("git", `This is no repository, ${loss}`, "Run git init.");
}

function config({ config: { armed }, problems, fatal, files }: LoadedConfig): Diagnosis[] {
  const source = files.length > 0 ? `Read ${files.join(" and ")}` : "No config file, so the defaults hold.";
  if (problems.length === 0) return [ok("config", `${armed ? "Armed" : "Not armed"}. ${source}`)];
  const fix = "Correct it. Until then it is left out.";
  return problems.map((problem) => (fatal.includes(problem) ? fail : warn)("config", problem, fix));
}

function state(): Diagnosis {
  let folder = stateHome();
  while (!existsSync(folder) && dirname(folder) !== folder) folder = dirname(folder);
  try {
    accessSync(`${folder}/.`, constants.W_OK);
    probeRoom();
    if (statSync(folder).isDirectory()) return ok("state", stateHome());
  } catch {}
  const detail = `Cannot write to ${stateHome()}, and what cannot be recorded never blocks.`;
  return fail("state", detail, "Make it a writable folder on a disk with room, or point SMELLTEST_HOME at one.");
}

function prices(now: number): Diagnosis {
  const { days, stale } = ageOfPrices(now);
  const detail = `From ${PRICES_DATE}, ${plural(days, "day")} old.`;
  return stale ? warn("prices", detail, 'Update smelltest, or set "prices" in the config.') : ok("prices", detail);
}

/** The sample run cannot show that the client really loads the hooks. A session that went by without them can. */
function wentUnheard(project: string, wirings: readonly WiredHooks[], lastFired = 0): boolean {
  try {
    const wiredAt = Math.min(...wirings.map(({ path }) => statSync(path).mtimeMs));
    return (
      (projectSessions(project).find(({ host }) => host === DEFAULT_HOST)?.modifiedMs ?? 0) >
      Math.max(wiredAt, lastFired + QUIET_MS)
    );
  } catch {
    return false;
  }
}

function activity(project: string, { wired, whenUnheard }: ClientDiagnosis, now: number): Diagnosis[] {
  const { lastFired, lastError } = readHealth(project);
  const since = (at: number) => ago(at, now).replace("just", "Just");
  const when = lastFired === undefined ? "Not yet in this project" : since(lastFired);
  const error = lastError && `${since(lastError.at)}, in ${lastError.event}: ${lastError.message}`;
  const isRecent = lastError && now - lastError.at < 7 * DAY_MS;
  return [
    wentUnheard(project, wired, lastFired)
      ? warn("last fired", `${when}, though a session has been active since.`, whenUnheard)
      : ok("last fired", `${when}.`),
    error && isRecent
      ? warn("last error", error, "That turn went unchecked. If it comes back, update smelltest or report it.")
      : ok("last error", error ?? "None."),
  ];
}

/** Everything that could leave the guard silently dead for a session started in a folder. */
export function diagnose(installer: Installer, hostName: string, start: string, now: number): Diagnosis[] {
  const [project, found] = [projectOf(start), installer.diagnose(start)];
  const loaded = loadConfig(project);
  const expectsWarning = !loaded.config.disabledCodes.some((pattern) => disables(pattern, SAMPLE_CODE));
  return [
    ...[node(), git(project), found.client],
    ...diagnoseHooks(found, { format: installer.sample, cwd: start, expectsWarning }, hostName),
    ...[...config(loaded), state(), prices(now)],
    ...activity(project, found, now),
  ];
}
