import type { Runner } from "../runner.ts";
import { beam } from "./beam.ts";
import { dart } from "./dart.ts";
import { deployments } from "./delivery/deployments.ts";
import { migrations } from "./delivery/migrations.ts";
import { releases } from "./delivery/releases.ts";
import { docs } from "./docs.ts";
import { dotnet } from "./dotnet.ts";
import { formatters } from "./formatters.ts";
import { gitCommands } from "./git.ts";
import { github } from "./github.ts";
import { go } from "./go.ts";
import { infrastructure } from "./infrastructure.ts";
import { javascript } from "./javascript.ts";
import { javascriptBuilds } from "./javascript-builds.ts";
import { javascriptChecks } from "./javascript-checks.ts";
import { jvm } from "./jvm.ts";
import { native } from "./native.ts";
import { others } from "./others.ts";
import { php } from "./php.ts";
import { python } from "./python.ts";
import { pythonChecks } from "./python-checks.ts";
import { r } from "./r.ts";
import { ruby } from "./ruby.ts";
import { rust } from "./rust.ts";
import { scripts } from "./scripts.ts";
import { shell } from "./shell.ts";
import { swift } from "./swift.ts";

/** Where two runners explain a line equally well, the earlier one takes it. */
export const RUNNERS: readonly Runner[] = [
  ...python,
  ...pythonChecks,
  ...javascript,
  ...javascriptChecks,
  ...javascriptBuilds,
  ...go,
  ...rust,
  ...jvm,
  ...dotnet,
  ...native,
  ...swift,
  ...ruby,
  ...php,
  ...beam,
  ...r,
  ...dart,
  ...shell,
  ...docs,
  ...infrastructure,
  ...formatters,
  ...others,
  ...gitCommands,
  ...github,
  ...deployments,
  ...releases,
  ...migrations,
  ...scripts,
];
