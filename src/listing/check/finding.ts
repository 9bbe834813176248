/** What the checker tells people. */

/** Part of one line of the file. All count from 1, and `endColumn` is past the end. */
export interface Range {
  readonly fileLine: number;
  readonly column: number;
  readonly endColumn: number;
}

export interface Edit extends Range {
  readonly text: string;
}

export interface Fix {
  /** Words for a button. */
  readonly title: string;
  /** They do not overlap. */
  readonly edits: readonly Edit[];
}

export interface Finding extends Range {
  /** An error cannot run. A warning can, but is unlikely to be what was meant. */
  readonly severity: "error" | "warning";
  /** The kind of finding, such as `missing-line`. */
  readonly rule: string;
  /** The BASIC line's number, if it has one. */
  readonly line: number | undefined;
  /** In plain words, starting with the BASIC line. It holds no control character. */
  readonly message: string;
  readonly fix?: Fix;
}
