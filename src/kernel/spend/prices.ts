import snapshot from "../../../pricing/snapshot.json" with { type: "json" };
import ownStandIn from "../../../pricing/stand-in.json" with { type: "json" };
import type { Config, ModelPrice, Rates } from "../config/config.ts";
import { DAY_MS } from "../text/duration.ts";
import { CallMark, TOKEN_KINDS, type Tokens } from "./call.ts";
import { findListing, findProvider, type Listing, type Price } from "./providers.ts";

export const PRICES_DATE: string = snapshot.date;
const STALE_DAYS = 90;

export function ageOfPrices(now: number): { readonly days: number; readonly stale: boolean } {
  const days = Math.max(0, Math.floor((now - Date.parse(PRICES_DATE)) / DAY_MS));
  return { days, stale: days > STALE_DAYS };
}

const FALLBACK_MODEL: string = snapshot.unknownModelPricedAs;

const LISTED = new Map<string, ModelPrice>(Object.entries(snapshot.models));
const ALIASES = new Map<string, string>(Object.entries(snapshot.aliases));

const MAX_ID_LENGTH = 300;
const PROVIDER = /^(?:.*\/)?(?:[a-z-]{1,12}\.)?(?:anthropic\.)?(?=claude-)/;
const CONTEXT_SIZE = /\[\w{1,8}\]$/;
const RELEASE = /(?:-v\d)?(?:[-@]\d{8}|-latest)?(?:-v\d(?::\d)?)?$/;

/** The base id behind a dated, Bedrock, Vertex or gateway spelling. The version itself is never shortened. */
export function baseModel(id: string): string {
  if (LISTED.has(id)) return id;
  const name = id.slice(0, MAX_ID_LENGTH).trim().toLowerCase().replace(CONTEXT_SIZE, "");
  if (!PROVIDER.test(name)) return ALIASES.get(name) ?? name;
  const base = name.replace(PROVIDER, "").replace(RELEASE, "").replaceAll(".", "-");
  return LISTED.has(`${base}-0`) ? `${base}-0` : base;
}

/** For a client that can ask any provider. An id without this mark that names none is taken for one of Claude's. */
export function markProvider(id: string): number {
  const model = baseModel(id);
  return model.startsWith("claude-") || findProvider(model) ? 0 : CallMark.otherProvider;
}

// From platform.claude.com/docs/en/about-claude/pricing: Sonnet, Haiku and Opus 4.5 and every later model.
export const REGIONAL_PREMIUM = 0.1;
const REGIONAL = /(?:^|\/)(?!global\.)[a-z-]{2,12}\.anthropic\.claude-/i;
const BEFORE_REGIONAL_PRICES = /^claude-(?:3-|(?:opus|sonnet)-4-[01]$)/;

export interface Priced {
  readonly model: string;
  readonly price: Price;
  /** False when some of the rates are those of `standIn`. */
  readonly known: boolean;
  /** A listed model, or nothing for the rates that are no provider's. */
  readonly standIn: string | undefined;
  /** The provider charges `REGIONAL_PREMIUM` on top, which the client leaves out. False once the user sets the rates. */
  readonly regional: boolean;
}

export type PriceList = (id: string, marks?: number) => Priced;

/** Rates that the user gives in full are the whole price: they may be a reseller's, with none of the provider's tiers. */
function priceListing(model: string, listing: Listing, own: Partial<ModelPrice> = {}): Priced {
  const { price, listed, standIn } = listing;
  const priced = { model, standIn, regional: false };
  if (TOKEN_KINDS.every((kind) => kind in own)) return { ...priced, known: true, price: own as ModelPrice };
  const change = price.change && { at: price.change.at, price: { ...price.change.price, ...own } };
  return { ...priced, known: listed, price: { ...price, ...own, change } };
}

export function priceList(overrides: Config["prices"]): PriceList {
  const own = new Map(Object.entries(overrides).map(([id, price]) => [baseModel(id), price]));
  const found = new Map<string, Priced>();
  const foundOfOthers = new Map<string, Priced>();
  function lookUp(id: string, isOfOtherProvider: boolean): Priced {
    const model = baseModel(id);
    const listing = findListing(model);
    if (listing) return priceListing(model, listing, own.get(model) ?? own.get(listing.model));
    const given = { ...LISTED.get(model), ...own.get(model) };
    const known = TOKEN_KINDS.every((kind) => kind in given);
    if (isOfOtherProvider)
      return { model, known, standIn: undefined, regional: false, price: { ...ownStandIn.rates, ...given } };
    // The client has no fast rates for a model that it does not know.
    const fallback = known ? undefined : { ...LISTED.get(FALLBACK_MODEL), ...own.get(FALLBACK_MODEL), fast: undefined };
    const regional = REGIONAL.test(id) && !BEFORE_REGIONAL_PRICES.test(model) && !own.has(model);
    return { model, known, standIn: FALLBACK_MODEL, regional, price: { ...fallback, ...given } as ModelPrice };
  }
  return (id, marks = 0) => {
    const cache = marks & CallMark.otherProvider ? foundOfOthers : found;
    const priced = cache.get(id) ?? lookUp(id, cache === foundOfOthers);
    cache.set(id, priced);
    return priced;
  };
}

/** Usage that is all charged at one set of rates. */
export interface Usage extends Tokens {
  readonly fast: boolean;
  readonly long: boolean;
  readonly us: boolean;
  /** It came after the model's change of price. */
  readonly changed?: boolean;
  webSearches: number;
}

function chooseRates({ fast, long }: Usage, price: Price): Rates {
  if (fast && long && price.longContext?.fast) return price.longContext.fast;
  return (fast && price.fast) || (long && price.longContext) || price;
}

export function costOf(usage: Usage, price: Price): number {
  const rates = chooseRates(usage, (usage.changed && price.change?.price) || price);
  const tokens = TOKEN_KINDS.reduce((sum, kind) => sum + usage[kind] * rates[kind], 0) / 1e6;
  return (
    tokens * (usage.us ? snapshot.inferenceGeoUsMultiplier : 1) + usage.webSearches * snapshot.webSearchUsdPerRequest
  );
}

/** Drops floating-point dust, so that ten calls at $0.10 do reach a $1 ceiling. */
export const roundUsd = (usd: number): number => Math.round(usd * 1e9) / 1e9;
