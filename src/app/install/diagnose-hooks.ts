import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import type { ClientDiagnosis, WiredHooks } from "../../hosts/install.ts";
import { selfCopiedTo } from "../../io/process/own-program.ts";
import { oneLine } from "../../kernel/text/strings.ts";
import { isOlder } from "../../kernel/text/versions.ts";
import { VERSION } from "../../kernel/version.ts";
import type { Diagnosis } from "../../report/doctor.ts";
import { expanded, runSample, type SampleRun } from "./sample-run.ts";

function diagnoseAnswer(wiring: WiredHooks, sample: SampleRun, hostName: string): Diagnosis {
  const fault = runSample(wiring, sample);
  const proof = sample.expectsWarning ? 'caught a sample false "tests pass"' : "answered a sample turn";
  if (!fault) return { name: "hooks", status: "ok", detail: `Ran as wired, and ${proof}: ${wiring.path}` };
  const detail = `${fault} Wired in ${wiring.path}`;
  const usesPath = wiring.scope === "plugin" || wiring.scope === "shared";
  const fix = usesPath ? `Put Node 18 or later on ${hostName}'s PATH. If it is there:` : undefined;
  return { name: "hooks", status: "fail", detail, fix, run: wiring.repair };
}

function diagnoseCopy(wiring: WiredHooks): Diagnosis[] {
  const [name, bundle] = ["copy", wiring.program && expanded(wiring.program, wiring.env)];
  if (!bundle || !existsSync(bundle)) return [];
  if (selfCopiedTo(bundle).every(([path, bytes]) => existsSync(path) && readFileSync(path).equals(bytes)))
    return [{ name, status: "ok", detail: `The hooks run this same build of smelltest ${VERSION}.` }];
  const { stdout } = spawnSync(process.execPath, [bundle, "--version"], { encoding: "utf8", timeout: 10_000 });
  const version = oneLine(stdout ?? "", 40) || "of no known version";
  const detail = `The hooks run smelltest ${version}, and this is another build, ${VERSION}.`;
  if (isOlder(VERSION, version))
    return [{ name, status: "warn", detail, fix: "Update the copy that you run by hand." }];
  return [{ name, status: "warn", detail, run: wiring.repair }];
}

/** Whether the client would load the hooks, and whether they answer. */
export function diagnoseHooks(
  { obstacles, wired, unwired }: ClientDiagnosis,
  sample: SampleRun,
  hostName: string,
): Diagnosis[] {
  const clear: Diagnosis = { name: "settings", status: "ok", detail: "Readable, and none switches the hooks off." };
  const hooks = wired.flatMap((each) => [diagnoseAnswer(each, sample, hostName), ...diagnoseCopy(each)]);
  return [...(obstacles.length > 0 ? obstacles : [clear]), ...(wired.length > 0 ? hooks : [unwired])];
}
