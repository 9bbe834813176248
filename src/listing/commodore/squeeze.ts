/** Takes the remarks and spaces out of a program, as owners did when memory ran out. */
import type { Contents } from "../formats.ts";
import type { Binary } from "../listing.ts";
import { binaryOf } from "./binary.ts";
import { linkLines, readChain } from "./program.ts";
import { COLON, detokenise, firstDifference, regionsOf, SPACE, type StoredLine, tokenFor, tokenise } from "./tokens.ts";

const [REM, THEN] = [tokenFor("REM"), tokenFor("THEN")];
const MACHINE_CODE_CALLS = ["SYS", "USR"].map(tokenFor);

/** A keyword with the line numbers after it, if any. Tokens are read as characters. */
const JUMP = new RegExp(
  `([${String.fromCharCode(...["GOTO", "GOSUB", "RUN", "THEN", "LIST"].map(tokenFor))}]|${String.fromCharCode(tokenFor("GO"), tokenFor("TO"))})([\\d,]*)`,
  "g",
);

function codeOf({ codes }: StoredLine): number[] {
  const regions = regionsOf(codes);
  return codes.filter((code, index) => regions[index] === "code" && code !== SPACE);
}

function jumpTargets(line: StoredLine): number[] {
  return [...String.fromCharCode(...codeOf(line)).matchAll(JUMP)].flatMap(([, keyword = "", numbers = ""]) =>
    // A missing number means line 0, except after THEN.
    numbers === "" && keyword.charCodeAt(0) === THEN ? [] : numbers.split(",").map(Number),
  );
}

/** A bare `REM` stays wherever it is not a whole statement after another, as in `IF A THEN REM`. */
function withoutRemark({ number, codes }: StoredLine): StoredLine {
  const regions = regionsOf(codes);
  const at = codes.findIndex((code, index) => code === REM && regions[index] === "code");
  if (at < 0) return { number, codes };
  const colon = codes.slice(0, at).findLastIndex((code) => code !== SPACE);
  const before = codes.slice(0, Math.max(colon, 0));
  const isNeeded = codes[colon] !== COLON || [THEN, undefined].includes(before.findLast((code) => code !== SPACE));
  return { number, codes: isNeeded ? codes.slice(0, at + 1) : before };
}

const retypes = (line: StoredLine): boolean => firstDifference(line.codes, tokenise(detokenise(line)).codes) < 0;

/** A space stays if the line would change without it when it is listed and entered again, as in `IF T AND U`. */
function withoutSpaces(line: StoredLine): StoredLine {
  const regions = regionsOf(line.codes);
  const isSpare = (code: number | undefined, index: number): boolean => code === SPACE && regions[index] === "code";
  const bare = { ...line, codes: line.codes.filter((code, index) => !isSpare(code, index)) };
  if (retypes(bare) || !retypes(line)) return bare;
  return line.codes.reduceRight((kept, code, index) => {
    const shorter = { ...line, codes: kept.codes.toSpliced(index, 1) };
    return isSpare(code, index) && retypes(shorter) ? shorter : kept;
  }, line);
}

/** Machine code that lies in a remark, or after the last line, would no longer be at its address. */
function holdsMachineCode(lines: readonly StoredLine[], rest: Uint8Array): boolean {
  if (!lines.some((line) => codeOf(line).some((code) => MACHINE_CODE_CALLS.includes(code)))) return false;
  const hasRawRemark = ({ codes }: StoredLine): boolean =>
    regionsOf(codes).some((region, index) => region === "remark" && ((codes[index] ?? 0) & 0x7f) < SPACE);
  return rest.some((byte) => byte !== 0) || lines.some(hasRawRemark);
}

/** The same program in fewer bytes, and how many fewer. Undefined if nothing can be taken out safely. */
export function squeeze(program: Contents): (Binary & { kind: "binary"; notes: []; saved: number }) | undefined {
  const { address, bytes } = program.kind === "binary" ? program : binaryOf(program, { machine: "c64" });
  const { lines, rest } = readChain(bytes);
  if (holdsMachineCode(lines, rest)) return undefined;
  const targets = new Set(lines.flatMap(jumpTargets));
  const isSpare = (line: StoredLine): boolean =>
    !targets.has(line.number) && line.codes.every((code) => code === REM || code === COLON);
  const squeezed = lines.map((line) => withoutSpaces(withoutRemark(line))).filter((line) => !isSpare(line));
  const binary = linkLines(squeezed, address, rest);
  const saved = bytes.length - binary.bytes.length;
  return saved > 0 && squeezed.length > 0 ? { kind: "binary", ...binary, notes: [], saved } : undefined;
}
