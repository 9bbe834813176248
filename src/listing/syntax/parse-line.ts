/** Parses one line. A fault costs only the rest of its statement. */
import { LONGEST_JUDGED } from "../limits.ts";
import type { Dialect } from "./dialect.ts";
import { lex } from "./lexer.ts";
import { Abandoned, emptyStatement, inWords, Parser } from "./parser.ts";
import type { ParsedLine, Statement } from "./tree.ts";

function readStatement(parser: Parser): void {
  const { statement, grammar, token } = parser;
  if (token.kind === "end" || (parser.sees(":") && grammar.hasColons)) return;
  const isAssignment = token.kind === "name" && !grammar.needsLet;
  const keyword = isAssignment ? "LET" : token.text;
  const form = isAssignment || token.kind === "keyword" ? grammar.statements[keyword] : undefined;
  if (!form) parser.fail(`a statement cannot start with ${inWords(token)}`);
  statement.keyword = keyword;
  if (!isAssignment) parser.take();
  form(parser);
  if (keyword === "IF" || keyword === "ELSE") return;
  if (parser.sees(")")) parser.fail("this closing bracket has no opening one");
  if (!parser.atStatementEnd) parser.fail(`${inWords(parser.token)} stands where the statement should end`);
  if (parser.sees(":") && !grammar.hasColons) parser.fail("a line can hold only one statement on this machine");
}

function readTolerantly(parser: Parser): void {
  const start = parser.token;
  try {
    readStatement(parser);
  } catch (thrown) {
    if (!(thrown instanceof Abandoned)) throw thrown;
    parser.statement.fault = thrown.fault;
    if (parser.token === start) parser.take();
    while (!parser.atStatementEnd && !parser.accept("THEN")) parser.take();
  }
  if (parser.token !== start) parser.statement.to = parser.previous.to;
}

export function parseLine(text: string, { lexicon, grammar }: Dialect): ParsedLine {
  const tokens = lex(text.slice(0, LONGEST_JUDGED), lexicon);
  const parser = new Parser(tokens, grammar);
  const number = parser.token.kind === "lineNumber" ? Number(parser.take().text) : undefined;
  const statements: Statement[] = [];
  for (let isConditional = false; parser.token.kind !== "end"; ) {
    const statement = emptyStatement(parser.token.from, isConditional);
    parser.statement = statement;
    statements.push(statement);
    readTolerantly(parser);
    parser.accept(":");
    isConditional = statement.keyword === "IF" || (isConditional && grammar.ifTakesLine);
  }
  return { text, number, tokens, statements, faults: statements.flatMap(({ fault }) => fault ?? []) };
}
