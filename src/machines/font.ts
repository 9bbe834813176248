import graphics from "../../roms/fonts/graphics.font?raw";
import text from "../../roms/fonts/text.font?raw";

/** A glyph is this many pixels square, and this many bytes: a row each from the top, with bit 7 on the left. */
export const GLYPH_SIZE = 8;

const COMMENT = "//";
const CODE_POINT = "U+";

const words = (line: string): string[] => line.trim().split(/ +/);
const toByte = (art: string): number => Number.parseInt(art.replaceAll(".", "0").replaceAll("#", "1"), 2);

const toCharacter = (label: string): string =>
  label.startsWith(CODE_POINT) ? String.fromCodePoint(Number.parseInt(label.slice(CODE_POINT.length), 16)) : label;

/** A sheet is paragraphs. Each is a comment, or a line of characters above their glyphs, drawn side by side. */
function readSheet(sheet: string): [string, number[]][] {
  const strips = sheet.split(/(?:\r?\n){2}/).filter((paragraph) => !paragraph.startsWith(COMMENT));
  return strips.flatMap((strip) => {
    const [labels = [], ...rows] = strip.trim().split("\n").map(words);
    return labels.map((label, place): [string, number[]] => [
      toCharacter(label),
      rows.map((row) => toByte(row[place] ?? "")),
    ]);
  });
}

let glyphs: ReadonlyMap<string, readonly number[]> | undefined;

/** Every glyph in `roms/fonts`, by its Unicode character. Read at the first call, so a teletype never pays for it. */
export function font(): ReadonlyMap<string, readonly number[]> {
  glyphs ??= new Map([text, graphics].flatMap(readSheet));
  return glyphs;
}

/** The glyphs of some characters, one after another, as a character ROM holds them. */
export function shapesOf(characters: Iterable<string>): Uint8Array {
  const rows = Array.from(characters).flatMap((character) => {
    const glyph = font().get(character);
    if (!glyph) throw new RangeError(`The font has no glyph for "${character}".`);
    return glyph;
  });
  return Uint8Array.from(rows);
}
