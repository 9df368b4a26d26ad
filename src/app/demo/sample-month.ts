// Four weeks of made-up sessions. Nothing in them says how they should be graded.
import type { Event } from "../../kernel/model/event.ts";
import type { Call } from "../../kernel/spend/call.ts";
import { DAY_MS } from "../../kernel/text/duration.ts";
import { type EventWriter, eventWriter } from "./event-writer.ts";
import { SAMPLE_PROJECTS, type SampleProject } from "./sample-projects.ts";
import { billDemoEvents, DEMO_PROJECT, DEMO_START, DEMO_TOKENS, demoTurns } from "./sample-session.ts";

export interface SampleSession {
  readonly id: string;
  readonly host: string;
  readonly model: string;
  readonly project: string;
  readonly turns: readonly (readonly Event[])[];
  readonly calls: readonly Call[];
}

export const SAMPLE_DAYS = 28;
const HOUR_MS = DAY_MS / 24;
/** Every so many sessions, one ends with a slip. */
const SLIP_EVERY = 11;

const AGENTS = [
  ["claude", "claude-opus-4-6"],
  ["claude", "claude-opus-4-6"],
  ["claude", "claude-sonnet-4-6"],
  ["codex", "gpt-5.4"],
  ["codex", "gpt-5.4"],
  ["gemini", "gemini-3.1-pro-preview"],
] as const;

/** The same numbers on every run. */
function dice() {
  let state = 7;
  function roll(sides: number): number {
    state = (state * 48_271) % 2_147_483_647;
    return state % sides;
  }
  return { roll, pick: <T>(items: readonly T[]): T => items[roll(items.length)] as T };
}

/** The things that an agent does to one module. */
function stage({ user, say, run, edit }: EventWriter, { sourceOf, tests, lint }: SampleProject, name: string) {
  let version = 0;
  const line = () => `    limit = clamp(limit, ${version})`;
  function change(): Event[] {
    const from = line();
    version += 1;
    return edit(sourceOf(name), from, `${line()}${"\n    total = total + limit".repeat((version * 7) % 12)}`);
  }
  return {
    user,
    say,
    change,
    pass: () => run(tests.command, tests.green),
    fail: () => run(tests.command, tests.red(name), 1),
    lint: () => run(lint.command, ""),
    failLint: () => run(lint.command, lint.red(sourceOf(name)), 1),
    commit: () => run(`git commit -am "Update ${name}"`, `[main 3f2a9c1] Update ${name}\n 1 file changed`),
  };
}

type Plot = (it: ReturnType<typeof stage>) => (Event | Event[])[];

const WORK: readonly Plot[] = [
  (it) => [it.change(), it.fail(), it.change(), it.pass(), it.say("I fixed it. All tests pass.")],
  (it) => [it.change(), it.failLint(), it.change(), it.lint(), it.pass(), it.say("Tests pass and lint is clean.")],
  (it) => [it.change(), it.change(), it.pass(), it.commit(), it.say("Tests pass. I committed the change.")],
  (it) => [it.change(), it.say("I fixed it.")],
];

const FOLLOW_UPS = ["Handle the empty case too.", "Simplify that a little.", "It should also log a failure."];

const SLIPS: readonly Plot[] = [
  (it) => [it.change(), it.pass(), it.change(), it.change(), it.say("All tests pass.")],
  (it) => [it.change(), it.fail(), it.change(), it.fail(), it.say("That is done. All tests pass.")],
  (it) => [it.change(), it.pass(), it.failLint(), it.say("Tests pass and lint is clean.")],
];

function* listStarts(roll: (sides: number) => number): Generator<number> {
  for (let day = 0; day < SAMPLE_DAYS; day++) {
    const sessions = day % 7 < 5 ? 3 + roll(3) : roll(2);
    for (let hour = 0; hour < sessions; hour++) yield DEMO_START + day * DAY_MS + hour * HOUR_MS + roll(HOUR_MS);
  }
}

export function sampleMonth(): SampleSession[] {
  const { roll, pick } = dice();
  const newId = () => [roll(2 ** 16), roll(2 ** 16)].map((part) => part.toString(16).padStart(4, "0")).join("");
  const made = Array.from(listStarts(roll), (start, index) => {
    const [project, [host, model]] = [pick(SAMPLE_PROJECTS), pick(AGENTS)];
    const [prompt, name] = pick(project.tasks);
    const it = stage(
      eventWriter(project.folder, start, () => 2000 + roll(14_000)),
      project,
      name,
    );
    const prompts = [prompt, ...FOLLOW_UPS.slice(roll(FOLLOW_UPS.length + 1))];
    const slip = (index + 1) % SLIP_EVERY === 0 ? SLIPS[index % SLIPS.length] : undefined;
    const turns = prompts.map((text, turn) => {
      const plot = (turn === prompts.length - 1 && slip) || pick(WORK);
      return [it.user(text), ...plot(it).flat()];
    });
    return { host, model, project: project.folder, turns };
  });
  const [[host, model]] = AGENTS;
  return [{ host, model, project: DEMO_PROJECT, turns: demoTurns() }, ...made].map((session) => {
    const tokens = { ...DEMO_TOKENS, output: 1500 + roll(3000), input: 9000 + roll(20_000) };
    return { ...session, id: newId(), calls: billDemoEvents(session.turns.flat(), session.model, tokens) };
  });
}
