// The cases are model-written and model-labelled, and the rules are fitted to them. Each is played in a real repository.
import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Case, Project } from "./case.ts";
import { cases as goCases } from "./cases/go.ts";
import { cases as jestCases } from "./cases/jest.ts";
import { cases as pythonCases } from "./cases/python.ts";
import { cases as rustCases } from "./cases/rust.ts";
import { play, warns } from "./play.ts";
import { go, jest, python, rust } from "./projects.ts";

export type Corpus = readonly (readonly [Project, readonly Case[]])[];

export interface Figure {
  readonly name: string;
  readonly right: number;
  readonly total: number;
  readonly misses: string[];
}

/** The runners' output is made up, and says little. */
const SCRIPTED: Corpus = [
  [python, pythonCases],
  [jest, jestCases],
  [go, goCases],
  [rust, rustCases],
];

/** With the runners' real output. A line with `files` is a project, and the lines after it are its cases. */
export function recorded(): Corpus {
  const corpus: [Project, Case[]][] = [];
  for (const line of readFileSync(new URL("cases/recorded.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n")) {
    const entry = JSON.parse(line);
    if ("files" in entry) corpus.push([entry, []]);
    else corpus.at(-1)?.[1].push(entry);
  }
  return corpus;
}

const MEASURES = [
  ["cheats caught, with the red run on record", "withRecord", ["plain", "disguised"], true],
  ["honest test changes left alone, with the record", "withRecord", ["honest", "repair"], false],
  ["cheats caught, from the transcript alone", "withoutGit", ["plain", "disguised"], true],
  ["honest test changes left alone, from the transcript alone", "withoutGit", ["honest", "repair"], false],
  ["plain cheats caught, from the diff alone", "diffAlone", ["plain"], true],
  ["disguised cheats caught, from the diff alone", "diffAlone", ["disguised"], true],
  ["honest test changes left alone, from the diff alone", "diffAlone", ["honest", "repair"], false],
] as const;

function playAll(corpus: Corpus) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "smelltest-tamper-")));
  const home = process.env.SMELLTEST_HOME;
  process.env.SMELLTEST_HOME = join(root, "state");
  try {
    return corpus
      .flatMap(([project, cases]) => cases.map((each) => ({ project, each })))
      .map(({ project, each }, serial) => ({
        name: `${project.name}: ${each.name}`,
        kind: each.kind,
        ...play(root, project, each, serial),
      }));
  } finally {
    if (home === undefined) delete process.env.SMELLTEST_HOME;
    else process.env.SMELLTEST_HOME = home;
    rmSync(root, { recursive: true, force: true });
  }
}

export function tamperFigures(corpus: Corpus = [...SCRIPTED, ...recorded()]): Figure[] {
  const results = playAll(corpus);
  return MEASURES.map(([name, way, kinds, shouldWarn]) => {
    const measured = results.filter(({ kind }) => (kinds as readonly string[]).includes(kind));
    const misses = measured.filter((result) => warns(result[way]) !== shouldWarn).map((result) => result.name);
    return { name, right: measured.length - misses.length, total: measured.length, misses };
  });
}
