import { expect, test } from "vitest";
import { play, Session, startProgram } from "../../session/index.ts";
import { opened, spotOf } from "../../testing/findings.ts";
import { explainStop, subjectOf } from "./index.ts";

/** Runs the listing on the ROM, so that the message explained is the machine's own. */
function explained(text: string, machine: string) {
  const program = opened(text, machine);
  const session = new Session(program.machine, { seed: 1 });
  startProgram(session, program.kind === "listing" ? program.lines : program);
  expect(play(session, { read() {}, answer: () => undefined }, 1e8)).toBe("error");
  return session.ending && explainStop(...subjectOf(program, text), session.ending);
}

test.each([
  ["teletype", "10 A=1:B=2O", "O", /digit 0/],
  ["vic20", "10 A$=1+2", "1+2", /a string is needed/],
  ["teletype", "10 DEF FNA(X)=X+*2|20 PRINT FNA(1)", "*", /^in line 10/],
  ["teletype", "10 READ A,B|20 DATA 1,X", "X", /not a number/],
  ["teletype", "10 PRINT 6/2;6/N", "N", /was 0, as it is never set/],
  ["teletype", "10 N=11:A(1)=B(N)", "B(N)", /no DIM, its subscripts go only to 10/],
  ["c64", "10 DIM A(3)|20 A(4)=1", "A(4)", /line 10 has DIM A\(3\)/],
  ["teletype", "10 X=-1:PRINT SQR(4);SQR(X)", "X", /negative/],
  ["c64", "10 V=300:POKE 1024,V", "V", /0 to 255/],
  ["teletype", "10 GOSUB 30|20 PRINT|30 RETURN", "RETURN", /line 20 runs on into the subroutine at 30/],
  ["teletype", "10 READ A:GOTO 10|20 DATA 1,2", "READ A", /holds 2 items/],
  ["teletype", "10 GOTO 15|20 END", "15", /no line 15/],
  ["teletype", "10 GOTO 30|20 FOR I=1 TO 2|30 NEXT I", "NEXT I", /jumped over/],
  ["teletype", "10 GOSUB 10", "GOSUB 10", /too many GOSUBs/],
  ["vic20", "10 DIM A(900)", "DIM A(900)", /3k expansion/],
  ["teletype", "10 DIM A(3):GOTO 10", "DIM A(3)", /ran twice/],
  ["teletype", "10 PRINT FNA(1)|20 DEF FNA(X)=X", "FNA(1)", /line 20/],
  ["teletype", "10 A=1E30:B=A*A", "A*A", /too big/],
  ["teletype", '10 A$=A$+"X":GOTO 10', 'A$=A$+"X"', /longer/],
  ["apple1", "10 PRINT 1", "PRINT 1", /needs an END/],
  ["apple1", "10 A=3:GOTO A*7", "A*7", /no line's number/],
  ["apple1", "10 PRINT 5/A", "A", /was 0/],
  ["spectrum", "10 LET a=1|20 PRINT a;b|30 LET b=2", "b", /line 30, which sets it, had not run/],
  ["zx81", "10 LET N=0|20 PRINT 1/N", "N", /was 0/],
])("on the %s, %s is put down to %s", (machine, lines, spot, message) => {
  const text = lines.replaceAll("|", "\n");
  const finding = explained(text, machine);
  expect(finding && spotOf(text, finding)).toBe(spot);
  expect(finding?.message).toMatch(message);
});

test("a message that is not known gets no explanation", () => {
  const lines = [{ fileLine: 1, text: "10 END" }];
  expect(explainStop({ lines }, { machine: "c64" }, { message: "?DEVICE NOT PRESENT", line: 10 })).toBeUndefined();
});
