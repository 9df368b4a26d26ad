import type { Runner } from "../runner.ts";
import { dotnet } from "./dotnet.ts";
import { git } from "./git.ts";
import { github } from "./github.ts";
import { go } from "./go.ts";
import { javascript } from "./javascript.ts";
import { javascriptChecks } from "./javascript-checks.ts";
import { jvm } from "./jvm.ts";
import { native } from "./native.ts";
import { others } from "./others.ts";
import { python } from "./python.ts";
import { pythonChecks } from "./python-checks.ts";
import { ruby } from "./ruby.ts";
import { rust } from "./rust.ts";
import { scripts } from "./scripts.ts";

/** Where two runners explain a line equally well, the earlier one takes it. */
export const RUNNERS: readonly Runner[] = [
  ...python,
  ...pythonChecks,
  ...javascript,
  ...javascriptChecks,
  ...go,
  ...rust,
  ...jvm,
  ...dotnet,
  ...native,
  ...ruby,
  ...others,
  ...git,
  ...github,
  ...scripts,
];
