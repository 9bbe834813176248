/** From the rows of a page to the lines of a program: drops comments, joins folded lines, takes off checksums. */
import type { Listing, ListingLine, Note } from "../listing.ts";

/** CBM prg Studio's, and petcat's. */
const COMMENT = /^(?:\s*!|;)/;

/** The proofreaders' codes. Each pattern is anchored or starts with a fixed character, so that none is slow. */
const COMPUTE_1983 = /:rem ?(\d{1,3})$/;
const COMPUTE_1986 = /^\s*([A-HJKMPQRSX]{2}) +(?=\d)/;
const AHOY = /\s([A-P]{2})$/;
/** Ahoy! set a dot before each line number. */
const BULLET = /^\s*[•·]\s*(?=\d)/;

const NUMBERED = /^(\s*(?:[A-Z]{2} +)?)(\d+) ?/;

function takeChecksum(line: ListingLine, pattern: RegExp): ListingLine {
  const checksum = pattern.exec(line.text)?.[1];
  return checksum === undefined ? line : { ...line, text: line.text.replace(pattern, "").trimEnd(), checksum };
}

/** A folded line goes on under its own text. If such a row starts with digits, they may yet be a line number. */
function continues(row: string, line: string, isOpen: boolean): boolean {
  const [head = "", margin = "", number = ""] = NUMBERED.exec(line) ?? [];
  const indent = row.length - row.trimStart().length;
  const own = NUMBERED.exec(row);
  if (head === "" || row === "") return false;
  if (!own) return isOpen || indent > margin.length + 1;
  const looksLikeALine = Number(own[2]) > Number(number) && /^[a-z?:]/i.test(row.slice(own[0].length).trimStart());
  return !own[1]?.trim() && indent >= head.length && !looksLikeALine;
}

function joinFolds(rows: readonly ListingLine[], endsInChecksums: boolean): Listing {
  const lines: ListingLine[] = [];
  const notes: Note[] = [];
  let [first, last] = ["", ""];
  for (const row of rows) {
    const line = lines.at(-1);
    const isClosed = endsInChecksums && COMPUTE_1983.test(last);
    if (line && last !== "" && !isClosed && continues(row.text, first, endsInChecksums)) {
      lines[lines.length - 1] = { ...line, text: line.text + row.text.trimStart() };
      const message = `joined to line ${NUMBERED.exec(first)?.[2]}, as it is indented like the rest of a folded line`;
      if (!endsInChecksums) notes.push({ fileLine: row.fileLine, message });
    } else {
      lines.push(row);
      first = row.text;
    }
    last = row.text;
  }
  return { lines, notes };
}

/** Two letters can also be a variable, so they are a checksum only if nearly every line has them. */
function isOnMostLines(lines: readonly ListingLine[], pattern: RegExp, fewest: number): boolean {
  const numbered = lines.filter(({ text }) => NUMBERED.test(text));
  const marked = numbered.filter(({ text }) => pattern.test(text)).length;
  return marked >= Math.max(fewest, 0.8 * numbered.length);
}

/** `keywordsAreCapitals` tells COMPUTE!'s closing `:rem 123` from a remark. */
export function unfold(rows: Listing, keywordsAreCapitals: boolean): Listing {
  const kept = rows.lines
    .filter(({ text }) => !COMMENT.test(text))
    .map((row) => ({ ...row, text: row.text.replace(BULLET, "").trimEnd() }));
  const endsInChecksums = keywordsAreCapitals && kept.some(({ text }) => COMPUTE_1983.test(text));
  const { lines, notes } = joinFolds(kept, endsInChecksums);
  const checksum = [
    endsInChecksums && COMPUTE_1983,
    isOnMostLines(lines, COMPUTE_1986, 1) && COMPUTE_1986,
    (isOnMostLines(lines, /\s\s[A-P]{2}$/, 2) || isOnMostLines(lines, AHOY, 8)) && AHOY,
  ].find((pattern) => pattern !== false);
  return {
    lines: checksum ? lines.map((line) => takeChecksum(line, checksum)) : lines,
    notes: [...rows.notes, ...notes],
  };
}
