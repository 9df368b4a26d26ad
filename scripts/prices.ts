// Re-derives pricing/snapshot.json from the client in test/host, by scripting its usage and reading its cost back.
// npm run prices [-- --check] [MODEL...]    --check only compares; a MODEL is added to those already listed.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { CLAUDE, clientEnv } from "../test/host/rig/client.ts";
import { startMock } from "../test/host/rig/mock.ts";
import { ROOT, tempDir } from "../test/support/sandbox.ts";

const FILE = join(ROOT, "pricing/snapshot.json");
const KINDS = {
  input: "input",
  output: "output",
  cacheRead: "cacheRead",
  cacheWrite5m: "cache5m",
  cacheWrite1h: "cache1h",
};
const NONE = { input: 0, output: 0, cacheRead: 0, cache5m: 0, cache1h: 0 };
const TOKENS = 1000;
const LONGEST_PROMPT = 950_000;
// Without this the client swaps a retired model for the current one.
const ENV = { CLAUDE_CODE_DISABLE_LEGACY_MODEL_REMAP: "1" };

const tidy = (figure) => Number(figure.toFixed(6));
const perMillion = (usd, tokens = TOKENS) => tidy((usd / tokens) * 1e6);

/** One session with a turn for each usage: what each turn cost, and how the client accounted for the model. */
async function charge(model, usages) {
  const mock = await startMock({
    replies: usages.map((usage) => ({ text: "ok", usage: { ...NONE, ...usage } })),
    sideUsage: NONE,
  });
  const home = tempDir();
  const args = [
    "-p",
    "--verbose",
    "--input-format=stream-json",
    "--output-format=stream-json",
    "--no-session-persistence",
  ];
  const options = {
    cwd: home,
    env: clientEnv(home, mock.url, ENV),
    stdio: ["pipe", "pipe", "ignore"],
    timeout: 120_000,
  };
  const client = spawn(CLAUDE, model ? [...args, "--model", model] : args, options);
  const closed = once(client, "close");
  const prompt = () =>
    client.stdin.write(`${JSON.stringify({ type: "user", message: { role: "user", content: "go" } })}\n`);
  const results = [];
  prompt();
  for await (const line of createInterface({ input: client.stdout })) {
    const event = JSON.parse(line);
    if (event.type !== "result") continue;
    if (results.push(event) < usages.length) prompt();
    else client.stdin.end();
  }
  await Promise.all([closed, mock.close()]);
  if (results.length < usages.length || results.some((result) => result.is_error))
    throw new Error(`${model}: the client did not finish: ${results.at(-1)?.result}`);
  const costs = results.map((result, turn) => result.total_cost_usd - (results[turn - 1]?.total_cost_usd ?? 0));
  const [[id, { costBasis }]] = Object.entries(results[0].modelUsage);
  return { costs, id: id.replace(/\[\w+\]$/, ""), known: costBasis !== "unknown" };
}

const probes = (extra = {}) => Object.values(KINDS).map((key) => ({ [key]: TOKENS, ...extra }));
const ratesOf = (costs) => Object.fromEntries(Object.keys(KINDS).map((kind, at) => [kind, perMillion(costs[at])]));
// A long prompt fills the context, so each gets a session of its own.
const costAlone = async (model, usage) => (await charge(model, [usage])).costs[0];

async function longContext(model, base) {
  let [below, above] = [TOKENS, LONGEST_PROMPT];
  while (above - below > 1) {
    const input = Math.floor((below + above) / 2);
    if (perMillion(await costAlone(model, { input }), input) === base.input) below = input;
    else above = input;
  }
  const prompt = await costAlone(model, { input: above });
  const costs = [];
  for (const usage of probes())
    costs.push((await costAlone(model, { ...usage, input: above + (usage.input ?? 0) })) - prompt);
  return { abovePromptTokens: below, ...ratesOf(costs) };
}

async function priceOf(model) {
  const { costs, known } = await charge(model, [...probes(), ...probes({ speed: "fast" }), { input: LONGEST_PROMPT }]);
  if (!known) return undefined;
  const [base, fast] = [ratesOf(costs), ratesOf(costs.slice(probes().length))];
  const tiered = perMillion(costs.at(-1), LONGEST_PROMPT) !== base.input;
  return {
    ...base,
    ...(!isDeepStrictEqual(fast, base) && { fast }),
    ...(tiered && { longContext: await longContext(model, base) }),
  };
}

const { values, positionals } = parseArgs({ options: { check: { type: "boolean" } }, allowPositionals: true });
const old = JSON.parse(readFileSync(FILE, "utf8"));
const aliases = {};
for (const alias of Object.keys(old.aliases)) aliases[alias] = (await charge(alias, [{ output: 1 }])).id;

const search = { server_tool_use: { web_search_requests: 1 } };
const usual = await charge("", [{ output: TOKENS }, { output: TOKENS, inference_geo: "us" }, search]);
if (tidy(await costAlone("no-such-model", { output: TOKENS })) !== tidy(usual.costs[0]))
  throw new Error("The client no longer prices an unknown model as its default one.");

const models = {};
for (const model of new Set([...Object.keys(old.models), ...Object.values(aliases), usual.id, ...positionals])) {
  const price = await priceOf(model);
  // Old transcripts still name a model that the client has dropped.
  if (price ?? old.models[model]) models[model] = price ?? old.models[model];
  const state = !price
    ? "not priced by this client"
    : isDeepStrictEqual(price, old.models[model])
      ? "same"
      : JSON.stringify(price);
  console.log(`${model}: ${state}`);
}

const figures = {
  inferenceGeoUsMultiplier: tidy(usual.costs[1] / usual.costs[0]),
  webSearchUsdPerRequest: tidy(usual.costs[2]),
  unknownModelPricedAs: usual.id,
  aliases,
  models,
};
const changed = Object.keys(figures).filter((key) => !isDeepStrictEqual(figures[key], old[key]));
console.log(changed.length > 0 ? `Changed: ${changed.join(", ")}` : "The snapshot matches the client.");
if (values.check) process.exitCode = changed.length > 0 ? 1 : 0;
else {
  const [clientVersion] = execFileSync(CLAUDE, ["--version"], {
    env: clientEnv(tempDir(), "http://127.0.0.1:0"),
    encoding: "utf8",
  }).split(" ");
  const date = new Date().toISOString().slice(0, 10);
  writeFileSync(FILE, `${JSON.stringify({ ...old, date, clientVersion, ...figures }, null, 2)}\n`);
}
