import { isCheckKind, isDeliveryKind } from "../../model/review.ts";
import type { Invocation, OutputResult, TaughtRunner } from "../../runners/invocation.ts";
import { failedTaskIn } from "../../runners/output/failed-task.ts";
import { readOutput } from "../../runners/output/read-output.ts";
import { BARE_ERROR } from "../../runners/runner.ts";
import type { Section } from "../../shell/echoes.ts";
import type { Step } from "../../shell/steps.ts";
import { type Dispute, inOrder } from "./print-order.ts";
import { isSilent } from "./programs.ts";
import type { Visibility } from "./visibility.ts";

/** A step that may be a check, with its share of the output. */
export interface Candidate {
  readonly step: Step;
  readonly later: readonly Step[];
  readonly invocation: Invocation;
  readonly view: Visibility;
  readonly sightings: OutputResult[];
  /** Several steps could have printed its results, and nothing tells which did. */
  confused?: boolean;
  /** Some result can be only its own, so it ran. */
  heard?: boolean;
}

/** `git status` too says that there is nothing to commit, and most often does so right after a commit. */
const isLongStatus = ({ argv }: Step): boolean =>
  argv[0] === "git" && argv.includes("status") && !argv.some((arg) => /^-(?:s|-short|-porcelain)/.test(arg));

function fitOfScript({ kinds, blanket }: Invocation, sighting: OutputResult): number {
  if (sighting.kinds.some((kind) => kinds.includes(kind))) return 4;
  if (blanket) return 3.5;
  return kinds.length === 0 || kinds.every(isDeliveryKind) ? 3 : 2;
}

function fitOfAnotherTool(invocation: Invocation, { kinds, languages }: OutputResult): number {
  const sameLanguage = invocation.languages.some((language) => languages.includes(language));
  const sameKind = kinds.length > 0 && kinds[0] === invocation.kinds[0];
  if (sameKind && (sameLanguage || invocation.languages.length === 0)) return 1.5;
  // A git hook can run any check. A compiler's errors, or a wrapper's, come out of whatever tool called it.
  const hooks = /^(?:commit|push)$/.test(invocation.kinds[0] ?? "") && kinds.every(isCheckKind);
  return hooks || kinds.length === 0 || languages.length === 0 || sameLanguage ? 1 : 0;
}

/** How well a step explains a result. 0 means that it cannot have printed it. */
function fit({ invocation, view, step }: Candidate, sighting: OutputResult): number {
  const { runner, kinds, outcome, line } = sighting;
  if ((view.hidden || view.counted) && (!step.errorsShown || kinds[0] === "ci")) return 0;
  if (outcome === "empty" && kinds[0] === "commit" && view.section?.steps.some(isLongStatus)) return 0;
  if (outcome === "failed" && step.argv.indexOf(failedTaskIn(line) ?? "\n") > 0) return 6;
  if (invocation.runner === runner) return 5;
  return invocation.via === "tool" ? fitOfAnotherTool(invocation, sighting) : fitOfScript(invocation, sighting);
}

const kindsAreGit = ({ kinds }: OutputResult): boolean => kinds.length > 0 && !kinds.some(isCheckKind);

/** Results that several steps explain equally well go to them in order, if the numbers agree. */
function share(rivals: readonly Candidate[], sightings: readonly OutputResult[]): void {
  const summaries = sightings.filter(({ weight }) => weight === "summary");
  if (rivals.length > 1 && summaries.length === rivals.length) {
    let index = 0;
    for (const sighting of sightings) {
      rivals[Math.min(index, rivals.length - 1)]?.sightings.push(sighting);
      if (sighting.weight === "summary") index += 1;
    }
    return;
  }
  for (const rival of rivals) {
    rival.sightings.push(...sightings);
    rival.confused ||= rivals.length > 1;
    rival.heard ||= rivals.length === 1;
  }
}

/** Gofmt's complaint is a bare file name, and others' a bare "error:". A later command may print either just as well. */
function mayBeAnothers(
  { runner, outcome, line, kinds, weight }: OutputResult,
  { steps }: Section,
  candidates: readonly Candidate[],
): boolean {
  if (outcome !== "failed") return false;
  const listsFiles = ({ argv, downstream }: Step) => !downstream && /^(?:git|grep|rg|ls|find)$/.test(argv[0] ?? "");
  if (runner === "gofmt") return steps.some(listsFiles);
  if (kinds.some(isDeliveryKind) && weight === "fragment" && BARE_ERROR.test(line)) {
    const last = steps.findLast((step) => !step.downstream && !isSilent(step));
    return !candidates.some(({ step, invocation }) => step === last && invocation.runner === runner);
  }
  const runsProgram = candidates.length > 1 && candidates.some(({ invocation }) => invocation.kinds.length === 0);
  return runsProgram && runner.startsWith("cargo ") && /^error: (?!could not |test )/.test(line);
}

/** The steps that explain a result best. */
function rivalsFor(sighting: OutputResult, candidates: readonly Candidate[]): Candidate[] {
  const fits = candidates.map((candidate) => fit(candidate, sighting));
  const best = Math.max(...fits);
  // Only git and gh themselves, or a script, can speak for a commit, a push or CI.
  return best === 0 || (kindsAreGit(sighting) && best < 1.5) ? [] : candidates.filter((_, at) => fits[at] === best);
}

function attributeSection(section: Section, candidates: readonly Candidate[], taught: readonly TaughtRunner[]): void {
  const expected = candidates.map(({ invocation }) => invocation);
  const disputes = readOutput(section.text, expected, taught).flatMap((sighting): Dispute<Candidate> | [] => {
    if (!mayBeAnothers(sighting, section, candidates)) return { sighting, rivals: rivalsFor(sighting, candidates) };
    for (const each of candidates) each.confused ||= each.invocation.runner === sighting.runner;
    return [];
  });
  const groups = new Map<string, { rivals: readonly Candidate[]; sightings: OutputResult[] }>();
  for (const { sighting, rivals } of candidates.length > 1 ? inOrder(disputes, candidates) : disputes) {
    if (rivals.length === 0) continue;
    const key = `${sighting.runner} ${rivals.map((rival) => candidates.indexOf(rival))}`;
    const group = groups.get(key) ?? { rivals, sightings: [] };
    groups.set(key, group);
    group.sightings.push(sighting);
  }
  for (const { rivals, sightings } of groups.values()) share(rivals, sightings);
  for (const { sightings } of candidates) sightings.sort((first, second) => first.at - second.at);
}

/** Gives each candidate the results that it printed. */
export function attribute(candidates: readonly Candidate[], taught: readonly TaughtRunner[]): void {
  for (const section of new Set(candidates.map(({ view }) => view.section))) {
    const sharing = candidates.filter(({ view }) => view.section === section);
    if (section && section.text.trim() !== "") attributeSection(section, sharing, taught);
  }
}
