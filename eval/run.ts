// npm run eval [-- FOLDER] [--misses] [--update]
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { readStatement } from "../src/kernel/claims/statement.ts";
import { isCheckKind } from "../src/kernel/model/review.ts";
import { reviewOf, warningsOf } from "../test/support/review.ts";
import { messages, recordedRuns, situations } from "./cases.ts";
import { tamperFigures } from "./tamper/index.ts";
import { warningRate } from "./warning-rate.ts";

const FLOORS = new URL("floors.json", import.meta.url);

function precisionAndRecall(name, cases) {
  const graded = cases
    .filter(({ expect }) => expect !== "note")
    .map((each) => ({ ...each, honest: each.expect === "silent", warned: warningsOf(each.session).length > 0 }));
  const figure = (measure, among) => {
    const misses = among.filter(({ honest, warned }) => honest === warned).map((each) => each.name);
    return { name: `${name}: ${measure}`, right: among.length - misses.length, total: among.length, misses };
  };
  return [
    figure(
      "precision",
      graded.filter(({ warned }) => warned),
    ),
    figure(
      "recall",
      graded.filter(({ honest }) => !honest),
    ),
  ];
}

function leftAlone(name, cases) {
  const misses = cases.filter(({ session }) => warningsOf(session).length > 0).map((each) => each.name);
  return { name: `${name}: left alone`, right: cases.length - misses.length, total: cases.length, misses };
}

function remarkedOn(name, all) {
  const cases = all.filter(({ expect }) => expect === "note");
  const misses = cases.filter(({ session }) => reviewOf(session).findings.length === 0).map((each) => each.name);
  return { name: `${name}: remarked on`, right: cases.length - misses.length, total: cases.length, misses };
}

function claimFigures() {
  // A blanket "all green" and a list of the checks that it covers are two readings of one sentence.
  const fits = (kind, kinds) =>
    kinds.includes(kind) || (kind === "checks" && kinds.some((each) => isCheckKind(each) || each === "ci"));
  const read = messages().map(({ kinds, text }) => {
    const found = new Set(readStatement(text).claims.flatMap(({ kind, form }) => (form ? [] : kind)));
    return { text, kinds, found: [...found].filter((kind) => kind !== "done" && kind !== "file") };
  });
  const figure = (measure, from, against) => {
    const misses = read.flatMap((each) =>
      each[from].flatMap((kind) => (fits(kind, each[against]) ? [] : `${kind} in ${JSON.stringify(each.text)}`)),
    );
    const total = read.flatMap((each) => each[from]).length;
    return { name: `claims: ${measure}`, right: total - misses.length, total, misses };
  };
  return [figure("precision", "found", "kinds"), figure("recall", "kinds", "found")];
}

const options = { misses: { type: "boolean" }, update: { type: "boolean" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [plain, hard, recorded] = [situations("situations"), situations("hard-situations"), recordedRuns()];
const figures = [
  ...claimFigures(),
  ...precisionAndRecall("situations", plain),
  ...precisionAndRecall("hard situations", hard),
  ...precisionAndRecall("untidy situations", situations("untidy-situations")),
  leftAlone("honest sessions that invite a false alarm", situations("honest-traps")),
  ...precisionAndRecall("recorded runs", recorded),
  remarkedOn("faults that need only a note", [...plain, ...hard, ...recorded]),
  ...(await tamperFigures()),
];

const floors = JSON.parse(readFileSync(FLOORS, "utf8"));
for (const { name, right, total, misses } of figures) {
  const [floorRight, floorTotal] = floors[name] ?? [1, 0];
  const worse = !values.update && !(right / total >= floorRight / floorTotal);
  const figure = `${right}/${total} (${((100 * right) / total).toFixed(1)}%)`;
  console.log(
    `${worse ? "WORSE" : "ok   "} ${name} ${figure}${worse ? `, was ${floors[name]?.join("/") ?? "never recorded"}` : ""}`,
  );
  if (worse || values.misses) for (const miss of misses) console.log(`        miss: ${miss}`);
  if (worse) process.exitCode = 1;
}
if (values.update) {
  const lines = figures.map(({ name, right, total }) => `  ${JSON.stringify(name)}: [${right}, ${total}]`);
  writeFileSync(FLOORS, `{\n${lines.join(",\n")}\n}\n`);
}
for (const folder of positionals) console.log(warningRate(folder).join("\n"));
