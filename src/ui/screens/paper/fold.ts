/** Long lines on paper that is narrower than the carriage. */

/** Breaks after a space where it can. The rows together are the whole line, so a column can be found in them. */
export function fold(line: string, width: number): string[] {
  if (line.length <= width) return [line];
  const end = line[width] === " " ? width : line.lastIndexOf(" ", width - 1) + 1 || width;
  return [line.slice(0, end), ...fold(line.slice(end), width)];
}

/** Where a column of the line has come to be. */
export function placeOf(column: number, [first = "", ...rest]: readonly string[]): { row: number; column: number } {
  if (column < first.length || rest.length === 0) return { row: 0, column };
  const place = placeOf(column - first.length, rest);
  return { ...place, row: place.row + 1 };
}
