// What everyday programs can print and change.
import { programOf, type Step } from "../../shell/steps.ts";

const PRINTS_NOTHING = /^(?:|cd|pushd|popd|set|export|source|\.|true|:|sleep|mkdir|touch|rm|cp|mv|chmod|unset|exit)$/;
const READ_ONLY =
  /^(?:|cd|pushd|popd|set|export|true|:|sleep|exit|ls|cat|head|tail|grep|rg|wc|sort|uniq|cut|tr|awk|jq|pwd|which|file|stat|diff|tree|du|date|test|\[\[?|echo|printf|nl|ps|lsof|mkdir)$/;
// These change nothing, or only files that they name.
const PREDICTABLE = /^(?:git|gh|sed|find|rm|cp|mv|tee|touch|chmod|curl|kill|source|\.)$/;

export const isReadOnly = (program: string): boolean => READ_ONLY.test(program);

export const mayDoAnything = (program: string, command: string): boolean =>
  !READ_ONLY.test(program) && (!PREDICTABLE.test(program) || /-exec|-delete|^git (?:apply|am)/.test(command));

export const isSilent = (step: Step): boolean =>
  PRINTS_NOTHING.test(programOf(step.argv)) ||
  (step.sink.to !== "screen" && !step.errorsShown) ||
  step.sink.to === "variable";
