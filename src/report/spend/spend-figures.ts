/** Cents, or four places for an amount that would otherwise read as nothing. */
export function dollars(usd: number): string {
  const places = usd >= 0.00005 && usd < 0.01 ? 4 : 2;
  return `$${usd.toFixed(places).replace(/\B(?=(?:\d{3}){1,6}\.)/g, ",")}`;
}

const SCALES = [
  [1e9, "B"],
  [1e6, "M"],
  [1e3, "k"],
] as const;

/** "950", "4.2k", "412k", "1.3M". */
export function tokenCount(count: number): string {
  const [size, suffix] = SCALES.find(([each]) => count >= each * 0.9995) ?? [1, ""];
  return `${Number((count / size).toFixed(count < size * 100 ? 1 : 0))}${suffix}`;
}

/** Never 100% before the ceiling is reached. */
export function percent(spent: number, ceiling: number): string {
  const share = Math.round((spent / ceiling) * 100);
  return `${spent < ceiling ? Math.min(share, 99) : share}%`;
}

export const estimate = (usd: number, tokens: number): string =>
  `~${dollars(usd)} / ${tokenCount(tokens)} tokens (est.)`;

export const periodOf = (since: string): string =>
  /^[\d.]{1,16} ?[a-z]/i.test(since) ? `in the last ${since}` : since === "today" ? since : `since ${since}`;
