/** The two Sinclair machines' character codes, as far as their files and listings need them. */

export interface Codes {
  readonly machine: string;
  /** The character of each code that Unicode has one for. */
  readonly characters: ReadonlyMap<number, string>;
  readonly keywords: ReadonlyMap<number, string>;
  /** The codes of `\a`, `\b` and so on: user graphics, or inverse letters. */
  readonly lettered: { readonly first: number; readonly count: number };
  /** What a backquote stands for in a listing. */
  readonly backquote: string;
  /** Comes between the digits of a number and its five bytes of value. */
  readonly numberMark: number;
  /** How many bytes follow each code that sets a colour or a position. */
  readonly controls: ReadonlyMap<number, number>;
}

const from = <T>(first: number, items: Iterable<T>): [number, T][] =>
  Array.from(items, (item, at) => [first + at, item]);

/** An underscore stands for a space inside a keyword. */
const words = (text: string): string[] =>
  text
    .trim()
    .split(/\s+/)
    .map((word) => word.replace("_", " "));

/** By their quarters: 1 is top left, 2 top right, 4 bottom left and 8 bottom right. */
export const BLOCKS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

export const SPECTRUM: Codes = {
  machine: "spectrum",
  characters: new Map([...from(32, `${ASCII.replace("`", "£")}©`), ...from(129, "▝▘▀▗▐▚▜▖▞▌▛▄▟▙█")]),
  keywords: new Map(
    from(
      165,
      words(`
        RND INKEY$ PI FN POINT SCREEN$ ATTR AT TAB VAL$ CODE VAL LEN SIN COS TAN ASN ACS ATN LN EXP INT SQR SGN ABS
        PEEK IN USR STR$ CHR$ NOT BIN OR AND <= >= <> LINE THEN TO STEP DEF_FN CAT FORMAT MOVE ERASE OPEN_# CLOSE_#
        MERGE VERIFY BEEP CIRCLE INK PAPER FLASH BRIGHT INVERSE OVER OUT LPRINT LLIST STOP READ DATA RESTORE NEW BORDER
        CONTINUE DIM REM FOR GO_TO GO_SUB INPUT LOAD LIST LET PAUSE NEXT POKE PRINT PLOT RUN SAVE RANDOMIZE IF CLS DRAW
        CLEAR RETURN COPY`),
    ),
  ),
  lettered: { first: 144, count: 21 },
  backquote: "£",
  numberMark: 14,
  controls: new Map(from(16, [1, 1, 1, 1, 1, 1, 2, 2])),
};

export const ZX81: Codes = {
  machine: "zx81",
  characters: new Map([
    ...from(0, BLOCKS.slice(0, 8)),
    ...from(11, '"£$:?()><=+-*/;,.0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ'),
    ...from(128, [...BLOCKS.slice(8)].reverse()),
    // The quote that can stand inside a string.
    [192, '""'],
  ]),
  keywords: new Map([
    ...from(64, words("RND INKEY$ PI")),
    ...from(193, words("AT TAB")),
    ...from(
      196,
      words(`
        CODE VAL LEN SIN COS TAN ASN ACS ATN LN EXP INT SQR SGN ABS PEEK USR STR$ CHR$ NOT ** OR AND <= >= <> THEN TO
        STEP LPRINT LLIST STOP SLOW FAST NEW SCROLL CONT DIM REM FOR GOTO GOSUB INPUT LOAD LIST LET PAUSE NEXT POKE
        PRINT PLOT RUN SAVE RAND IF CLS UNPLOT CLEAR RETURN COPY`),
    ),
  ]),
  lettered: { first: 166, count: 26 },
  backquote: '""',
  numberMark: 126,
  controls: new Map(),
};

export const codesFor = (machine: string): Codes => (machine === ZX81.machine ? ZX81 : SPECTRUM);
