import { isObject, type JsonObject } from "../text/json.ts";
import { oneLine } from "../text/strings.ts";
import { type Config, DEFAULTS } from "./config.ts";
import { unknownCode } from "./disabled.ts";
import { type Layer, type Problem, readLayer } from "./layer.ts";
import { readSwitch } from "./schema.ts";
import { trusted } from "./trust.ts";

const MAX_PROBLEMS = 20;

export interface ConfigFile {
  readonly path: string;
  readonly text: string;
  /** Why it could not be read. */
  readonly error?: string;
}

/** What `arm` and `disarm` last set for a project. */
export interface ArmFlag {
  readonly armed: boolean;
  readonly ceilingUsd?: number;
  /** A percentage, for both windows. */
  readonly quota?: number;
  readonly at: number;
  /** The session whose shell set it, where the agent may have been the one typing. */
  readonly from?: string;
}

/** All that a config is made from, but the environment. Plain JSON, so that the hook can pin it. */
export interface Sources {
  readonly user?: ConfigFile;
  readonly project?: ConfigFile;
  readonly flag?: ArmFlag;
  readonly flagError?: string;
  /** From `spend --ci --ceiling`, which is as much the user's own as `arm --ceiling`. */
  readonly ceilingUsd?: number;
}

export interface LoadedConfig {
  readonly config: Config;
  /** Each names its file, its key and what is expected. The setting is left out, and the rest holds. */
  readonly problems: readonly string[];
  /** Those of `problems` that leave the ceiling or the prices in doubt. */
  readonly fatal: readonly string[];
  /** The files that exist. */
  readonly files: readonly string[];
  /** What had the last word on `armed`. */
  readonly armedBy: "default" | "config" | "command" | "environment";
}

/** Objects merge, and anything else replaces. */
function merged(base: JsonObject, over: JsonObject): JsonObject {
  const entries = Object.entries(over).map(([key, value]) => {
    const under = base[key];
    return [key, isObject(value) && isObject(under) ? merged(under, value) : value] as const;
  });
  return { ...base, ...Object.fromEntries(entries) };
}

function withLayer(config: Config, layer: Layer): Config {
  const chosen = layer.budget?.ceilingUsd === undefined ? {} : { budget: { ceilingChosen: true } };
  return merged(merged({ ...config }, { ...layer }), chosen) as unknown as Config;
}

function layerOf(file: ConfigFile | undefined, problems: Problem[]): Layer {
  if (!file) return {};
  if (file.error) problems.push({ message: `${file.path} cannot be read: ${file.error}.`, fatal: true });
  const { layer, problems: found } = readLayer(file.text, file.path);
  const codes = (layer.disabledCodes ?? []).slice(0, 100).flatMap((code) => unknownCode(code) ?? []);
  problems.push(...found.sort((a, b) => Number(b.fatal) - Number(a.fatal)).slice(0, MAX_PROBLEMS));
  problems.push(...codes.map((message) => ({ message: `${file.path}: ${message}`, fatal: false })));
  return layer;
}

/** Defaults, the user's file, the project's as far as it is trusted, the arm flag, then SMELLTEST_ARMED. */
export function resolveConfig(sources: Sources, armedVariable = ""): LoadedConfig {
  const { user, project, flag, flagError, ceilingUsd = flag?.ceilingUsd } = sources;
  const problems: Problem[] = flagError ? [{ message: flagError, fatal: true }] : [];
  const advise = (message: string) => problems.push({ message, fatal: false });
  const quota = flag?.quota === undefined ? {} : { quota: { fiveHour: flag.quota, weekly: flag.quota } };
  const flagged: Layer = { budget: ceilingUsd === undefined ? quota : { ...quota, ceilingUsd } };
  const own = layerOf(user, problems);
  const { layer, refused } = trusted(layerOf(project, problems), [own, flagged].reduce(withLayer, DEFAULTS));
  for (const message of refused) advise(`${project?.path}: ${message}`);

  const forced = readSwitch(armedVariable);
  if (armedVariable && forced === undefined)
    advise(`SMELLTEST_ARMED must be 1 or 0, not ${oneLine(armedVariable, 20)}.`);
  const config = [own, layer, flagged].reduce(withLayer, DEFAULTS);
  const inFiles = (layer.armed ?? own.armed) === undefined ? "default" : "config";
  return {
    config: { ...config, armed: forced ?? flag?.armed ?? config.armed },
    problems: problems.map(({ message }) => message),
    fatal: problems.filter(({ fatal }) => fatal).map(({ message }) => message),
    files: [user, project].flatMap((file) => file?.path ?? []),
    armedBy: forced !== undefined ? "environment" : flag ? "command" : inFiles,
  };
}
