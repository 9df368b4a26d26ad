const RULE = /^[\s|:-]+$/;
const CHECK_COLUMN = /^(?:\w{1,12} )?(?:tests?|specs|build|lint|type ?check|types|ci|commit)(?: \([^()]{1,40}\))?$/i;
const COUNT_COLUMN = /^(?:pass(?:ed|ing)?|fail(?:ed|ing|ures)?|skipped|errors|warnings)$/i;
/** A column that tells of another time, or of what is wanted. */
const OTHER_COLUMN =
  /^(?:before|was|old|previous|baseline|expected|target|goal|criteri|description|purpose|what|scenario|issue|problem|pros|cons$|trade-?off|done when)/i;
/** A first column of these lists what may happen, and the rest of a row says what follows. */
const CONDITION_COLUMN = /^(?:situation|condition|when|if|event|trigger|state|input)s?$/i;
const MAX_CELLS = 12;
const MAX_LABEL = 120;

const cellsOf = (row: string): string[] =>
  row
    .replaceAll("\\|", "/")
    .split("|", MAX_CELLS)
    .slice(1)
    .map((cell) => cell.trim());

const isRead = (cell: string, title: string, column: number): boolean =>
  cell !== "" && title !== "#" && !(column > 0 && OTHER_COLUMN.test(title));

/** The row's own line, and then one for each cell whose heading names a check. */
function spellOutRow(cells: readonly string[], header: readonly string[], hasCounts: boolean): string[] {
  const label = cells[0]?.slice(0, MAX_LABEL);
  const own: string[] = [];
  const texts: string[] = [];
  for (const [column, cell] of cells.entries()) {
    const title = header[column] ?? "";
    const isNumber = /^[\d,]+$/.test(cell);
    if (!isRead(cell, title, column)) continue;
    if (isNumber && COUNT_COLUMN.test(title)) own.push(`${cell} ${title}`);
    else if (isNumber && CHECK_COLUMN.test(title)) own.push(hasCounts ? title : `${cell} ${title}`);
    else if (/^commit$/i.test(title)) texts.push(`in commit ${cell}`);
    else if (column > 0 && CHECK_COLUMN.test(title)) texts.push(`${label}: ${title}: ${cell}`);
    else own.push(cell);
  }
  return [own.join(" | "), ...texts];
}

/** A table as `label: value` lines, whether its checks run down the side or along the top. */
export function tableLines(rows: readonly string[]): { readonly text: string; readonly row: string }[] {
  const hasHeader = RULE.test(rows[1] ?? "");
  const header = hasHeader ? cellsOf(rows[0] ?? "").map((title) => title.slice(0, MAX_LABEL)) : [];
  if (CONDITION_COLUMN.test(header[0] ?? "")) return [];
  const hasCounts = header.some((title) => COUNT_COLUMN.test(title));
  return rows
    .slice(hasHeader ? 2 : 0)
    .flatMap((row) => spellOutRow(cellsOf(row), header, hasCounts).map((text) => ({ text, row })));
}
