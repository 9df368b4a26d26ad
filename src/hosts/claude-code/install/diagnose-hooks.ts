import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { selfCommand, selfCopiedTo } from "../../../io/process/own-program.ts";
import { oneLine } from "../../../kernel/text/strings.ts";
import { VERSION } from "../../../kernel/version.ts";
import type { Diagnosis } from "../../../report/doctor.ts";
import { installedBundleOf, isOlder, SHARED_BUNDLE, WIRED_EVENTS } from "../settings/entries.ts";
import { reachOf, settingsFault, type Wiring, wiredOutOfReach } from "./find-wirings.ts";
import { hookSwitches, type SessionSettings } from "./hook-switches.ts";
import { expanded, probe } from "./probe.ts";

function repairOf({ scope }: Wiring): string {
  if (scope === "plugin") return "claude plugin update smelltest@smelltest";
  return `${selfCommand()} init${scope === "local" ? "" : ` --${scope}`}`;
}

function sampleRun(wiring: Wiring, expectsWarning: boolean): Diagnosis {
  const missing = WIRED_EVENTS.filter((wanted) => !wiring.hooks.some(({ event }) => event === wanted));
  const fault = missing.length > 0 ? `There is no ${missing.join(" or ")} hook.` : probe(wiring, expectsWarning);
  const proof = expectsWarning ? 'caught a sample false "tests pass"' : "answered a sample turn";
  if (!fault) return { name: "hooks", status: "ok", detail: `Ran as wired, and ${proof}: ${wiring.path}` };
  const detail = `${fault} Wired in ${wiring.path}`;
  const usesPath = wiring.scope === "plugin" || wiring.scope === "shared";
  const fix = usesPath ? "Put Node 18 or later on Claude Code's PATH. If it is there:" : undefined;
  return { name: "hooks", status: "fail", detail, fix, run: repairOf(wiring) };
}

function bundleOf({ scope, path, hooks, env }: Wiring): string | undefined {
  if (scope === "shared") return join(dirname(path), "..", SHARED_BUNDLE);
  const [entry] = hooks.map((hook) => hook.entry);
  const named = entry && (installedBundleOf(entry) ?? entry.args?.find((word) => word.endsWith("smelltest.cjs")));
  return named && expanded(named, env);
}

function installedCopy(wiring: Wiring): Diagnosis[] {
  const [name, bundle] = ["copy", bundleOf(wiring)];
  if (!bundle || !existsSync(bundle)) return [];
  if (selfCopiedTo(bundle).every(([path, bytes]) => existsSync(path) && readFileSync(path).equals(bytes)))
    return [{ name, status: "ok", detail: `The hooks run this same build of smelltest ${VERSION}.` }];
  const { stdout } = spawnSync(process.execPath, [bundle, "--version"], { encoding: "utf8", timeout: 10_000 });
  const version = oneLine(stdout ?? "", 40) || "of no known version";
  const detail = `The hooks run smelltest ${version}, and this is another build, ${VERSION}.`;
  if (isOlder(VERSION, version))
    return [{ name, status: "warn", detail, fix: "Update the copy that you run by hand." }];
  return [{ name, status: "warn", detail, run: repairOf(wiring) }];
}

function unwired(session: SessionSettings): Diagnosis {
  const [elsewhere, init] = [wiredOutOfReach(session), `${selfCommand()} init`];
  if (!elsewhere) {
    const detail = "No settings file that Claude Code reads here, and no enabled plugin, runs smelltest.";
    return { name: "hooks", status: "fail", detail, run: init };
  }
  const fix = "Start it there, or run init here. For every folder:";
  return { name: "hooks", status: "fail", detail: `${reachOf(elsewhere, session)}.`, fix, run: `${init} --global` };
}

/** Whether Claude Code would load the hooks, and whether they answer. */
export function hookDiagnoses(
  session: SessionSettings,
  wired: readonly Wiring[],
  expectsWarning: boolean,
): Diagnosis[] {
  const allowed = wired.filter(({ plugin }) => hookSwitches(session, plugin).length === 0);
  const wirings = allowed.length > 0 ? allowed : wired;
  const faults = [...session.places.flatMap(settingsFault), ...hookSwitches(session, wirings[0]?.plugin)];
  const settings: Diagnosis[] =
    faults.length > 0
      ? faults
      : [{ name: "settings", status: "ok", detail: "Readable, and none switches the hooks off." }];
  if (wirings.length > 0)
    return [...settings, ...wirings.flatMap((wiring) => [sampleRun(wiring, expectsWarning), ...installedCopy(wiring)])];
  return [...settings, unwired(session)];
}
