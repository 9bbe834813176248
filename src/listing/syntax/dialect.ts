/** All that the checker knows about the BASIC of one machine. */
import type { ListingLine } from "../listing.ts";
import type { Parser } from "./parser.ts";
import type { Expression, ParsedLine, ValueType } from "./tree.ts";

/** Where a word stands can decide whether it is a keyword. */
export type Place = "statement" | "operand" | "afterOperand";

/** The patterns are sticky, and see the line in capitals. */
export interface Lexicon {
  /** As the ROM's table has them, without the operators that are signs. */
  readonly keywords: readonly string[];
  readonly keyword: Readonly<Record<Place, RegExp>>;
  readonly name: RegExp;
  readonly number: RegExp;
  readonly string: RegExp;
  /** Signs of more than one character. */
  readonly symbol: RegExp;
  /** What follows `DATA`, where that is not code. */
  readonly data?: RegExp;
  /** Keywords that are an operand by themselves, such as `PI`. */
  readonly constants: readonly string[];
  /** Other ways to write a keyword or a sign, without spaces, each with the usual one. */
  readonly aliases: ReadonlyMap<string, string>;
  /** Undoes a text notation, and leaves every character at its offset. */
  plain?(text: string): string;
}

/** Reads the rest of a statement, after its keyword. */
export type Form = (parser: Parser) => void;

/** Operators that bind equally tightly. */
export interface Level {
  readonly infix?: readonly string[];
  readonly prefix?: readonly string[];
}

export interface Grammar {
  readonly statements: Readonly<Record<string, Form>>;
  readonly needsLet: boolean;
  readonly hasColons: boolean;
  /** Whether a false `IF` skips the rest of the line, rather than one statement. */
  readonly ifTakesLine: boolean;
  /** The identities of variables that a program can read, but not set. */
  readonly readOnly?: readonly string[];
  /** The loosest first. */
  readonly levels: readonly Level[];
  /** What an operator gives if either side is a string. Undefined if it cannot take them. */
  stringOperation(operator: string, left: ValueType, right: ValueType): ValueType | undefined;
  operand(parser: Parser): Expression;
}

export interface Limits {
  readonly firstLine: number;
  readonly lastLine: number;
  /** In the units of `lengthOf`. */
  readonly longestLine: number;
  lengthOf(line: ParsedLine & ListingLine): number;
  /** If the line is too long for the real machine's editor, though ours takes it: by how many characters. */
  overhangOf?(line: ParsedLine & ListingLine): number;
  /** Bytes for the program and its variables, for each expansion from none ("") up. */
  readonly memory: ReadonlyMap<string, number>;
  bytesOf(line: ParsedLine & ListingLine): number;
  /** With the bounds of an array, or none for a plain variable. */
  bytesOfVariable(name: string, bounds: readonly number[]): number;
}

/** The reasons for which a run stops, whatever a machine calls them. */
export type Cause =
  | "syntax"
  | "type"
  | "missingLine"
  | "nextWithoutFor"
  | "forWithoutNext"
  | "returnWithoutGosub"
  | "outOfData"
  | "quantity"
  | "overflow"
  | "division"
  | "memory"
  | "nesting"
  | "subscript"
  | "dimensionedTwice"
  | "longString"
  | "missingFunction"
  | "unsetVariable"
  | "missingEnd"
  | "offScreen";

export interface Dialect {
  /** As `--machine` spells it. */
  readonly machine: string;
  /** For use in a sentence: "the VIC-20". */
  readonly title: string;
  readonly lexicon: Lexicon;
  readonly grammar: Grammar;
  readonly limits: Limits;
  /** Whether a faulty line is refused when it is typed, rather than when it is reached. */
  readonly checksOnEntry: boolean;
  /** Whether a jump to a missing line goes on at the next one, rather than failing. */
  readonly jumpsToNextLine: boolean;
  /** Whether reading a variable that was never set fails, rather than giving 0. */
  readonly needsVariablesSet: boolean;
  /** The bound of an array that is used without `DIM`, if one may be. */
  readonly defaultBound?: number;
  /** The identities of variables that the machine itself keeps. */
  readonly ownVariables: readonly string[];
  /** What the machine says when a run stops, and what it means. */
  readonly errors: readonly (readonly [RegExp, Cause])[];
}
