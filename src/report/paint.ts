import { printable } from "../kernel/text/strings.ts";

export type Paint = Readonly<Record<"red" | "yellow" | "green" | "dim" | "bold", (text: string) => string>>;

const same = (text: string): string => text;
const styled = (on: number, off: number) => (text: string) => text && `\x1b[${on}m${text}\x1b[${off}m`;

export const PLAIN: Paint = { red: same, yellow: same, green: same, dim: same, bold: same };

export const COLOUR: Paint = {
  red: styled(31, 39),
  yellow: styled(33, 39),
  green: styled(32, 39),
  dim: styled(2, 22),
  bold: styled(1, 22),
};

// biome-ignore lint/suspicious/noControlCharactersInRegex: the codes that COLOUR writes
const OUR_CODES = /(\x1b\[(?:1|2|22|31|32|33|39)m)/;

/** Like `printable`, but the few codes that COLOUR writes stay. */
export const printableInColour = (text: string): string =>
  text
    .split(OUR_CODES)
    .map((part, index) => (index % 2 ? part : printable(part)))
    .join("");
