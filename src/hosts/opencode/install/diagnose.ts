import { readSettings } from "../../../io/install/settings-file.ts";
import { selfCommand } from "../../../io/process/own-program.ts";
import { askVersion } from "../../../io/process/program-version.ts";
import type { Diagnosis } from "../../../report/doctor.ts";
import type { ClientDiagnosis, InstallPlan, InstallScope, WiredHooks } from "../../install.ts";
import { listPlansAround } from "../../install-plans.ts";
import { PLUGIN_EVENTS } from "../plugin/protocol.ts";
import { openCodeSessions } from "../sessions.ts";
import { planPlugin } from "./plan.ts";
import { readPluginWiring, renderPlugin } from "./plugin-file.ts";

const spellInit = (scope: InstallScope): string =>
  `${selfCommand()} init --host opencode${scope === "local" ? "" : ` --${scope}`}`;

const isSet = (variable: string): boolean => /^(?:1|true)$/i.test(process.env[variable] ?? "");

/** The variables that keep the client from loading the plugins of these installs. */
export function diagnoseSwitches(scopes: readonly string[]): Diagnosis[] {
  const switches = ["OPENCODE_PURE", ...(scopes.includes("global") ? [] : ["OPENCODE_DISABLE_PROJECT_CONFIG"])];
  return switches.filter(isSet).map((variable) => ({
    name: "settings",
    status: "fail",
    detail: `${variable} is set, so OpenCode does not load smelltest's plugin.`,
    fix: "Unset it.",
  }));
}

/** The sample run starts the program as the plugin would, and so cannot vouch for the plugin's own text. */
function inspectPlugin(plan: InstallPlan): { readonly wired?: WiredHooks; readonly fault?: Diagnosis } {
  const { scope, settings: path } = plan;
  const repair = spellInit(scope);
  try {
    const text = readSettings(path, (each) => each.replaceAll("\r\n", "\n"))?.value ?? "";
    const wiring = readPluginWiring(plan, text);
    if (!wiring) return {};
    const { program, entry } = wiring;
    const hooks = Object.keys(PLUGIN_EVENTS).map((event) => ({ event, entry }));
    const wired = { scope, path, hooks, program, repair, env: {} };
    if (text === renderPlugin(scope, program)) return { wired };
    const detail = `${path} was edited, or is from another build of smelltest, and may not load.`;
    return { wired, fault: { name: "settings", status: "warn", detail, run: repair } };
  } catch (error) {
    return { fault: { name: "settings", status: "warn", detail: (error as Error).message, run: repair } };
  }
}

function diagnoseClient(): Diagnosis {
  const [name, version, gap] = ["client", askVersion("opencode"), openCodeSessions.findListingGap?.()];
  const found = version ? `OpenCode ${version}` : "opencode is not on the PATH";
  if (!gap) return { name, status: "ok", detail: found };
  const fix = "The guard works all the same. To check a session, save it with opencode export and use --transcript.";
  return { name, status: "warn", detail: `${found}. ${gap}.`, fix };
}

export function diagnoseOpenCode(start: string): ClientDiagnosis {
  const plugins = listPlansAround({ plan: planPlugin }, start).map(inspectPlugin);
  const wired = plugins.flatMap((plugin) => plugin.wired ?? []);
  return {
    client: diagnoseClient(),
    obstacles: [...plugins.flatMap(({ fault }) => fault ?? []), ...diagnoseSwitches(wired.map(({ scope }) => scope))],
    wired,
    unwired: {
      name: "hooks",
      status: "fail",
      detail: "No plugin that OpenCode loads here runs smelltest.",
      run: spellInit("local"),
    },
    whenUnheard: "Restart OpenCode without --pure. It loads plugins only when it starts.",
  };
}
