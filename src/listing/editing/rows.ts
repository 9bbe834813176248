/** A program as the rows of an editor, in any order and with anything between them. */

/** What has become of some lines, by their numbers: a new text, or undefined for a line that has gone. */
export type Changes = ReadonlyMap<number, string | undefined>;

const NUMBER = /^\s*(\d+)/;

export function numberOf(row: string): number | undefined {
  const digits = NUMBER.exec(row)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

const isBareNumber = (row: string): boolean => /^\d+$/.test(row.trim());

/** The lines that typing the rows would leave: a later one replaces an earlier, and a bare number takes it out. */
export function byNumber(rows: readonly string[]): Map<number, string> {
  const lines = new Map<number, string>();
  for (const row of rows) {
    const number = numberOf(row);
    if (number === undefined) continue;
    if (isBareNumber(row)) lines.delete(number);
    else lines.set(number, row);
  }
  return lines;
}

export function changesBetween(before: ReadonlyMap<number, string>, after: ReadonlyMap<number, string>): Changes {
  const numbers = [...new Set([...before.keys(), ...after.keys()])].sort((a, b) => a - b);
  return new Map(numbers.filter((each) => before.get(each) !== after.get(each)).map((each) => [each, after.get(each)]));
}

/** A new line goes after the last one with a lower number. Rows that are no line of the program stay. */
export function withChanges(rows: readonly string[], changes: Changes): string[] {
  const numbers = rows.map(numberOf);
  const lastRows = new Map(numbers.map((number, index) => [number, index]));
  const unplaced = [...changes.keys()].filter((number) => !lastRows.has(number)).sort((a, b) => a - b);
  const result: string[] = [];
  const addBelow = (limit: number, at: number) => {
    const lower = unplaced.splice(
      0,
      [...unplaced, limit].findIndex((number) => number >= limit),
    );
    result.splice(at, 0, ...lower.flatMap((number) => changes.get(number) ?? []));
  };

  let afterLastLine = 0;
  for (const [index, row] of rows.entries()) {
    const number = numbers[index];
    if (number === undefined) {
      result.push(row);
      continue;
    }
    addBelow(number, afterLastLine);
    const text = changes.has(number) ? changes.get(number) : row;
    if (text !== undefined) result.push(lastRows.get(number) === index ? text : row);
    afterLastLine = result.length;
  }
  addBelow(Number.POSITIVE_INFINITY, afterLastLine);
  return result;
}
