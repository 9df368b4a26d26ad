import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { Host } from "../../hosts/host.ts";
import { DEFAULT_HOST } from "../../hosts/index.ts";
import type { ClientDiagnosis, WiredHooks } from "../../hosts/install.ts";
import { probeRoom, stateHome } from "../../io/fs/state-folder.ts";
import { OLDEST_GIT } from "../../io/git/run.ts";
import { selfCommand } from "../../io/process/own-program.ts";
import { askVersion } from "../../io/process/program-version.ts";
import { type LoadedConfig, loadConfig } from "../../io/project/config.ts";
import { checkoutOf, projectOf } from "../../io/project/find-project.ts";
import { readHealth } from "../../io/project/health.ts";
import { disables } from "../../kernel/config/disabled.ts";
import { hasQuota } from "../../kernel/policy/quota.ts";
import { ageOfPrices, PRICES_DATE } from "../../kernel/spend/prices.ts";
import { DAY_MS } from "../../kernel/text/duration.ts";
import { plural } from "../../kernel/text/strings.ts";
import { isOlder } from "../../kernel/text/versions.ts";
import { ago } from "../../report/ago.ts";
import type { Diagnosis } from "../../report/doctor.ts";
import { describeLimits, listNames, spellHostFlags } from "../../report/hosts.ts";
import { narrowHealth } from "../guard/fired.ts";
import { describeSetupGap } from "../guard/quota-gap.ts";
import { projectSessions } from "../sessions/list.ts";
import { diagnoseHooks } from "./diagnose-hooks.ts";
import { findOtherHosts, findWiredHosts } from "./find-hosts.ts";
import { loadInstaller } from "./load-installer.ts";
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
function wentUnheard(project: string, host: Host, wirings: readonly WiredHooks[], lastFired = 0): boolean {
  try {
    const wiredAt = Math.min(...wirings.map(({ path }) => statSync(path).mtimeMs));
    return (projectSessions(project, [host])[0]?.modifiedMs ?? 0) > Math.max(wiredAt, lastFired + QUIET_MS);
  } catch {
    return false;
  }
}

const since = (at: number, now: number): string => ago(at, now).replace("just", "Just");

function diagnoseFiring(project: string, host: Host, { wired, whenUnheard }: ClientDiagnosis, now: number): Diagnosis {
  const { lastFired } = narrowHealth(readHealth(project), [host]);
  const when = lastFired === undefined ? "Not yet in this project" : since(lastFired, now);
  return wentUnheard(project, host, wired, lastFired)
    ? warn("last fired", `${when}, though a session has been active since.`, whenUnheard)
    : ok("last fired", `${when}.`);
}

function diagnoseLastError(project: string, now: number): Diagnosis {
  const { lastError } = readHealth(project);
  if (!lastError) return ok("last error", "None.");
  const error = `${since(lastError.at, now)}, in ${lastError.event}: ${lastError.message}`;
  return now - lastError.at < 7 * DAY_MS
    ? warn("last error", error, "That turn went unchecked. If it comes back, update smelltest or report it.")
    : ok("last error", error);
}

function noteOthers(others: readonly Host[]): Diagnosis[] {
  const run = `${selfCommand()} init ${spellHostFlags(others)}`;
  return others.length > 0 ? [{ ...ok("not wired", `${listNames(others)}, also on this machine.`), run }] : [];
}

async function examine(host: Host, start: string) {
  const installer = await loadInstaller(host);
  const statusLine = installer.statusLine?.diagnose(start) ?? [];
  return { host, format: installer.sample, found: installer.diagnose(start), statusLine };
}

/** Nothing can be mended in a host that has no readings, so that is no failure. */
async function diagnoseQuota(host: Host, start: string): Promise<Diagnosis> {
  const [{ quota, name }, gap] = [host, await describeSetupGap(host, start)];
  const source = quota?.from === "log" ? `${name}'s sessions` : "the status line";
  if (!gap) return ok("quota", `Readings come from ${source}, on a plan. There are none under an API key.`);
  return { name: "quota", status: quota ? "fail" : "warn", ...gap };
}

/** The wired hosts, or with none, the default one. Only its own diagnosis knows every way in which that one is wired. */
async function examineWired(start: string) {
  const wired = await findWiredHosts(start);
  const all = await Promise.all([...new Set([DEFAULT_HOST, ...wired])].map((host) => examine(host, start)));
  return all.filter(({ host, found }) => all.length === 1 || wired.includes(host) || found.wired.length > 0);
}

/** Everything that could leave the guard silently dead for a session started in a folder: in these hosts, or the wired ones. */
export async function diagnoseProject(named: readonly Host[], start: string, now: number): Promise<Diagnosis[]> {
  const project = projectOf(start);
  const loaded = loadConfig(project);
  const expectsWarning = !loaded.config.disabledCodes.some((pattern) => disables(pattern, SAMPLE_CODE));
  const examined = await (named.length > 0
    ? Promise.all(named.map((host) => examine(host, start)))
    : examineWired(start));
  const quotas = hasQuota(loaded.config)
    ? await Promise.all(examined.map(({ host }) => diagnoseQuota(host, start)))
    : [];
  const ofHosts = examined.flatMap(({ host, format, found, statusLine }, index) =>
    [
      found.client,
      ...diagnoseHooks(found, { format, cwd: start, expectsWarning }, host.name),
      ...statusLine,
      ...quotas.slice(index, index + 1),
      ...[describeLimits(host)].filter(Boolean).map((limits) => ok("limits", limits)),
      diagnoseFiring(project, host, found, now),
    ].map((diagnosis) => ({ ...diagnosis, host: host.id })),
  );
  return [
    ...[node(), git(project), ...config(loaded), state(), prices(now), diagnoseLastError(project, now)],
    ...noteOthers(named.length > 0 ? [] : findOtherHosts(examined.map(({ host }) => host))),
    ...ofHosts,
  ];
}
