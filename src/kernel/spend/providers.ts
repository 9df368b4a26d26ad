// OpenAI and Google state their tiers as multiples of a base price. This spells them out as rates.
import google from "../../../pricing/google.json" with { type: "json" };
import openai from "../../../pricing/openai.json" with { type: "json" };
import type { ModelPrice, Rates } from "../config/config.ts";

export interface Price extends ModelPrice {
  readonly longContext?: ModelPrice["longContext"] & { readonly fast?: Rates };
  /** The price from a moment on, in epoch milliseconds. */
  readonly change?: { readonly at: number; readonly price: Price };
}

interface Entry {
  readonly input: number;
  readonly output: number;
  readonly cacheRead: number;
  /** Without one, a cache write costs what other input does. */
  readonly cacheWrite?: number;
  readonly longAbove?: number;
  readonly fastTimes?: number;
  readonly change?: { readonly on: string; readonly times: number };
}

interface Provider {
  readonly longContext: { readonly inputTimes: number; readonly outputTimes: number };
  readonly unknownModelPricedAs: string;
  readonly models: Readonly<Record<string, Entry>>;
}

const PROVIDERS: readonly { readonly names: RegExp; readonly provider: Provider }[] = [
  { names: /^(?:gpt-|chatgpt-|codex-|o\d(?:-|$))/, provider: openai },
  { names: /^gemini-/, provider: google },
];

/** What most models that list a fast tier charge for it. */
const USUAL_FAST_TIMES = 2;
const RELEASE = /-(?:\d{4}-\d\d-\d\d|latest|customtools)$/;

function priceEntry(entry: Entry, provider: Provider, times = 1): Price {
  const { cacheWrite = entry.input, fastTimes = USUAL_FAST_TIMES, longAbove, change } = entry;
  const scale = (input: number, output: number): Rates => ({
    input: entry.input * input * times,
    output: entry.output * output * times,
    cacheRead: entry.cacheRead * input * times,
    cacheWrite5m: cacheWrite * input * times,
    cacheWrite1h: cacheWrite * input * times,
  });
  const tier = (input: number, output: number) => ({
    ...scale(input, output),
    fast: scale(input * fastTimes, output * fastTimes),
  });
  const { inputTimes, outputTimes } = provider.longContext;
  return {
    ...tier(1, 1),
    longContext: longAbove ? { abovePromptTokens: longAbove, ...tier(inputTimes, outputTimes) } : undefined,
    change: change && {
      at: Date.parse(change.on),
      price: priceEntry({ ...entry, change: undefined }, provider, change.times),
    },
  };
}

export interface Listing {
  /** Without a gateway's prefix or a release date. */
  readonly model: string;
  /** False when the price is that of `standIn`. */
  readonly listed: boolean;
  readonly standIn: string;
  readonly price: Price;
}

const withoutGateway = (id: string): string => id.slice(id.lastIndexOf("/") + 1);

export const findProvider = (id: string): Provider | undefined =>
  PROVIDERS.find(({ names }) => names.test(withoutGateway(id)))?.provider;

/** Nothing for a model that is neither OpenAI's nor Google's. */
export function findListing(id: string): Listing | undefined {
  const model = withoutGateway(id).replace(RELEASE, "");
  const provider = findProvider(model);
  if (!provider) return undefined;
  const standIn = provider.unknownModelPricedAs;
  const entry = provider.models[model] ?? provider.models[standIn];
  return entry && { model, standIn, listed: model in provider.models, price: priceEntry(entry, provider) };
}
