/** Sound files of every kind, for a case to damage. */
import { codesOf, wordBytes } from "../listing/bytes.ts";
import { exportProgram } from "../listing/index.ts";
import { type Codes, codesFor } from "../listing/sinclair/codes.ts";
import { t64Of } from "../testing/commodore-files.ts";
import { open } from "../testing/files.ts";
import { pOf, storedLine, tapOf } from "../testing/sinclair-files.ts";
import type { Dice } from "./dice.ts";

type Maker = (lines: readonly string[], machine: string, dice: Dice) => Uint8Array;

const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);
const escaped = (line: string): string => line.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const hex = (bytes: readonly number[]): string => bytes.map((byte) => byte.toString(16)).join(" ");

const TEXTS: Readonly<Record<string, Maker>> = {
  "plain.bas": (lines, _, dice) => utf8(lines.join(dice.pick(["\n", "\r\n", "\r", " "]))),
  "page.html": (lines) =>
    utf8(`<html><body><p>A game&nbsp;of 1978<pre>${lines.map(escaped).join("<br>")}</pre></html>`),
  "page.md": (lines) => utf8(`# A game\n\n1. Type it\n\n\`\`\`basic\n${lines.join("\n")}\n\`\`\`\n`),
  "utf16.txt": (lines) => new Uint8Array(Buffer.from(`\ufeff${lines.join("\r\n")}`, "utf16le")),
  "latin1.txt": (lines) => new Uint8Array(Buffer.from(lines.join("\n").replace(/"(.*?)"/g, "\x93$1\x94"), "latin1")),
  "mail.txt": (lines) => utf8(lines.flatMap((line) => line.match(/.{1,40}/g)).join("\n> ")),
};

const exported =
  (format: "prg" | "d64" | "text"): Maker =>
  (lines, machine) =>
    exportProgram(open(lines.join("\n"), { machine }), format, "game").bytes;

const COMMODORE: Readonly<Record<string, Maker>> = {
  "game.prg": exported("prg"),
  "game.d64": exported("d64"),
  "petcat.txt": exported("text"),
  "game.t64": (...program) => t64Of(["GAME", exported("prg")(...program)], ["MORE", exported("prg")(...program)]),
};

/** Lines as a Sinclair stored them, with a false value behind each number. */
function stored(lines: readonly string[], { keywords, characters, numberMark }: Codes, newLine: number): number[] {
  const codes = new Map([...characters, ...keywords].map(([code, text]) => [text.replace(" ", "") || text, code]));
  const codesOfWord = (word: string): number[] => {
    const spelled = codes.has(word) ? [word] : [...word];
    return [
      ...spelled.flatMap((each) => codes.get(each) ?? []),
      ...(/^\d/.test(word) ? [numberMark, 0, 0, 1, 0, 0] : []),
    ];
  };
  return lines.flatMap((line) => {
    const [number, ...words] = line.match(/[A-Z]+\$?|\d+|[<>=]+|\S/g) ?? [];
    return storedLine(Number(number), words.flatMap(codesOfWord), newLine);
  });
}

/** Integer BASIC's memory. Its lines start as they should, and go on with any tokens. */
function basicDump(dice: Dice): string {
  const token = () => (dice.oneIn(2) ? [dice.below(128)] : dice.pick([codesOf("\xc1"), [0xb1, 1, 0]]));
  const program = [10, 20, 30].flatMap((number) => {
    const body = dice.some(1, 8, token).flat();
    return [body.length + 4, ...wordBytes(number), ...body, 1];
  });
  const start = 0x1000 - program.length;
  return `4A: 00 08 00 10\nCA: ${hex(wordBytes(start))}\n${start.toString(16)}: ${hex(program)}\nE2B3R\n`;
}

const OWN: Readonly<Record<string, Readonly<Record<string, Maker>>>> = {
  vic20: COMMODORE,
  c64: COMMODORE,
  zx81: { "game.p": (lines, machine) => pOf(stored(lines, codesFor(machine), 118)) },
  spectrum: { "game.tap": (lines, machine) => tapOf("game", stored(lines, codesFor(machine), 13), { startLine: 1 }) },
  apple1: {
    "code.txt": (_, __, dice) =>
      utf8(
        `// Code\n${dice.pick(["300", "300", "0", "1E0", "800"])}: ${hex(dice.some(1, 40, () => dice.below(256)))}\n300R\n`,
      ),
    "basic.txt": (_, __, dice) => utf8(basicDump(dice)),
  },
};

/** A program in one of the forms that its machine's programs come in. */
export function fileOf(lines: readonly string[], machine: string, dice: Dice): { name: string; file: Uint8Array } {
  const [name, make] = dice.pick(Object.entries((!dice.oneIn(3) && OWN[machine]) || TEXTS));
  return { name, file: make(lines, machine, dice) };
}
