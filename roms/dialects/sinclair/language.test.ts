import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { codes, finish, run, spectrum, start, zx81 } from "../../../src/testing/sinclair.ts";

describe.each([zx81, spectrum])("on the $title", (machine) => {
  test.each([
    ["PRINT 1/8;1/80;-7", "0.125.0125-7 0/10"],
    ["PRINT 1.2E-5|PRINT 9.9E-6|PRINT 200/3|PRINT -3E30", ".000012|9.9E-6|66.666667|-3E+30 0/40"],
    ["PRINT INT 7.5*2;ABS -3-1;2^3^2;-3^2", "14264-9 0/10"],
    ['PRINT 7 AND 2;7 AND 0;7 OR 0;7 OR 2;NOT 1=2;"A" AND 2>1;"B" AND 0', "70711A 0/10"],
    ['PRINT (1=1)+(2=2)*3;1+("A"<"B");2*(3 AND 1>0)', "426 0/10"],
    ['PRINT ASN 1*2=PI;ACS 1;" ";ACS .5*3|PRINT ASN 1.001', "10 3.1415927 A/20"],
    ["PRINT (-2)^2", "A/10"],
    ["PRINT 0^-1", "6/10"],
    ["LET A=A+1", "2/10"],
    ["LET TOTAL=1|LET STEP2=2|LET LINE=3|LET TOP SCORE=TOTAL+STEP2+LINE|PRINT TOPSCORE", "6 0/50"],
    ["FORI=1TO3STEP2|IFI< >1THENPRINTI;TAB5;LENSTR$(12)|NEXTI", "3    2 0/30"],
    ['LET A$="ABCDE"|PRINT A$(2 TO 3);A$( TO 1);A$(5 TO );A$(6 TO );(A$+"F")(4 TO )(3)|PRINT A$(6)', "BCAEF 3/30"],
    ['LET A$="ABCDE"|LET B$=A$|LET A$(2 TO 4)="X"|LET B$( TO 4)=B$(2 TO )|PRINT A$;B$', "AX  EBCDEE 0/50"],
    [
      'DIM A$(2,3,4)|LET A$(2,3)="ABCDEF"|PRINT A$(2,3);A$(2,3,2);A$(2,3,2 TO 3);LEN A$(1,1)|PRINT A$(1)',
      "ABCDBBC4 3/40",
    ],
    ["DIM A(3)|DIM B(2,2)|LET B(2,2)=5|DIM A(9)|LET A(8.6)=B(2,2)|PRINT A(9);A(1)|PRINT A(0)", "50 3/70"],
    ["PRINT Q(1)", "2/10"],
    ['LET A=4|PRINT VAL "A*A+VAL STR$ 1"|PRINT VAL "Q+"', "17 C/30"],
    ["FOR I=3 TO 1 STEP -1|PRINT I;|NEXT I|NEXT I|PRINT I", "321-1 0/50"],
    ["FOR I=2 TO 1|REM NEXT I|NEXT J|NEXT I|PRINT I", "2 0/50"],
    ["LET I=1|NEXT I", "1/20"],
    ["GOTO 10+15|PRINT 1|PRINT 2|GOTO 99|REM", "2 0/40"],
    ["RETURN", "7/10"],
    ["GOSUB 10", "4/10"],
    ['LET A$="X"|LET A$=A$+A$|GOTO 20', "4/20"],
    ['PRINT "A";TAB 3;"B","C";AT 2,30;"DEF"', `A  B${" ".repeat(12)}C||${" ".repeat(30)}DE|F 0/10`],
    ["PRINT AT 22,0;1", "5/10"],
    ["PRINT AT 0,32;1", "B/10"],
    ["RAND USR 16514", "C/10"],
    ["PRINT (-2.5)^2", "A/10"],
    ['PRINT SGN -.5;INT -.5;" ";SQR 2;" ";LN EXP 2;" ";TAN ATN .5;" ";SIN PI/6<1', "-1-1 1.4142136 2 0.5 1 0/10"],
    ['PRINT VAL "1E2";VAL "25E-2";VAL "1E+3"|PRINT VAL "1)"', "1000.251000 C/20"],
    ["PRINT CHR$ 256", "B/10"],
    ["GOTO -1", "B/10"],
    ["POKE 30000,-1|PRINT PEEK 30000|POKE 30000,-256", "255 B/30"],
    ["POKE 30000,256", "B/10"],
    ['PRINT "ABC";TAB 33;"D"', "ABC| D 0/10"],
    ['LPRINT "PAPER"|COPY|PRINT "SCREEN"', "SCREEN 0/30"],
    ["FOR I=1 TO 0|FOR J=1 TO 2|NEXT J|NEXT I|PRINT I", "1 0/50"],
    ["FOR I=1 TO 2 STEP .5|PRINT I;|NEXT I", "11.52 0/30"],
    ["FOR A$=1 TO 2", "10: Nonsense in BASIC, at =1 TO 2"],
    ["LET A=1|CLEAR|PRINT A", "2/30"],
    ['LOAD "NONE"', "F/10"],
  ])("%s", (program, outcome) => {
    expect(run(machine, program)).toBe(outcome);
  });

  test("LPRINT writes to the transcript", () => {
    expect(finish(start(machine, 'LPRINT "A";TAB 3;1').session)).toBe("A  1\n");
  });

  test("RAND with no seed takes one from the clock", () => {
    const program = "RAND|LET A=RND|PAUSE 9|RAND 0|PRINT A=RND";
    expect(run(machine, program)).toBe("0 0/50");
  });

  test("calls nest far deeper than the frames", () => {
    const program = "LET N=0|LET M=0|GOSUB 60|PRINT N;M|STOP|LET N=N+1|IF N<999 THEN GOSUB 60|LET M=M+1|RETURN";
    expect(run(machine, program)).toBe("999999 9/50");
  });

  test("long strings and string arrays outlive many collections", () => {
    const fill = 'DIM A$(40,30)|LET B$=""|FOR I=1 TO 600|LET B$=B$+STR$ (I-10*INT (I/10))';
    const churn = "LET A$(1+I-40*INT (I/40))=STR$ I+B$|NEXT I|PRINT LEN B$;B$(595 TO );A$(40, TO 6)";
    expect(run(machine, `${fill}|${churn}`)).toBe("600567890599123 0/70");
  });

  test("VAL in a loop does not fill the cache", () => {
    expect(run(machine, 'FOR I=1 TO 1500|LET A=VAL "I*2.5"|NEXT I|PRINT A')).toBe("3750 0/40");
  });

  test("a program may be far larger than the cache", () => {
    const body = "|LET A=A+B*2-B-B+1".repeat(600);
    expect(run(machine, `LET A=0|LET B=3|FOR I=1 TO 3${body}|NEXT I|PRINT A`)).toBe("1800 0/6050");
  });

  test("RND is the generator of the manuals", () => {
    const check = (seed: number): void => {
      const next = ((75 * (seed + 1)) % 65537) - 1;
      expect(run(machine, `RAND ${seed}|PRINT RND*65536`)).toBe(`${next} 0/20`);
    };
    fc.assert(fc.property(fc.integer({ min: 1, max: 65535 }), check), { seed: 1, numRuns: 20, examples: [[873]] });
  });

  test("INPUT takes an expression, asks again after nonsense, and leaves the print position", () => {
    expect(run(machine, 'LET A=5|PRINT "N";|INPUT N|INPUT A$|PRINT N;A$', "1+", "", "A*2", "X, Y")).toBe(
      "N10X, Y 0/50",
    );
  });

  test.each([
    ["PRINT 1+*2", "*2"],
    ["IF 1 THEN 20", "20"],
    ["A=1", "A=1"],
    ['PRINT "A" "B"', '"B"'],
    ["DIM A(1),B(2)", ",B(2)"],
    ["FOR AB=1 TO 2", "B=1 TO 2"],
    ["LET A$=1", "the end of the line"],
    ['PRINT "A', "the end of the line"],
  ])("refuses %s", (line, place) => {
    expect(run(machine, line)).toBe(`10: Nonsense in BASIC, at ${place}`);
  });
});

test.each([
  ["PRINT 123456789", "1.2345679E+8 0/10"],
  ["IF 0 THEN PRINT 1: PRINT 2|IF 1 THEN PRINT 3: PRINT 4", "3|4 0/20"],
  ['READ a$,b,c: RESTORE 30: READ d: PRINT a$;b;c;d: READ d|DATA "x,y:z",1: REM DATA 9|DATA b+1', "x,y:z122 E/10"],
  ['READ a|DATA "1"', "C/10"],
  ['LET n=9: PRINT FN a$("abc",2,"z");n|DEF FN a$(a$,n,b$)=a$(n TO )+b$+STR$ FN s(n)|DEF FN s(x)=x*n', "bcz189 0/30"],
  ['DEF FN f(n)=VAL (("1" AND n=0)+("n*FN f(n-1)" AND n>0))|PRINT FN f(5)', "120 0/20"],
  ["DEF FN f(n)=FN f(n)|PRINT FN f(1)", "4/20"],
  ['DEF FN f(n,a$)=n|PRINT FN f("a",1)', "Q/20"],
  ["PRINT FN f()", "P/10"],
  ['PRINT BIN 1000000000000000;VAL$ """a"""', "32768a 0/10"],
  ["FOR i=2 TO 1", "I/10"],
  ["PRINT BIN 10000000000000000", "10: Number too big, at 0"],
  ['PRINT VAL$ "1"', "C/10"],
  ['PRINT USR "u"-USR "A";" ";USR "a"|PRINT USR "z"', "160 65368 A/20"],
  ['MERGE "a"', "F/10"],
  ['DIM a(1): SAVE "a" DATA a()', "F/10"],
  ['LET n$="a": LOAD n$ DATA a()', "F/10"],
  ["LET data=2: PRINT data;(data): IF data THEN DATA data: READ a: PRINT a", "22|2 0/10"],
  ["INPUT LINE a", "10: Nonsense in BASIC, at the end of the line"],
  ["CLEAR 30000: DIM a(2000)", "4/10"],
  ["CLEAR 100", "M/10"],
  ['POKE 50000,7: FOR i=1 TO 3000: LET a$=STR$ i+"padding": NEXT i: PRINT PEEK 50000', "7 0/10"],
  ["POKE 23756,0: PRINT 1|PRINT 2", "1|2 0/20"],
  [`PRINT LEN "${"x".repeat(3000)}";${"1+".repeat(200)}1`, "3000201 0/10"],
  [`PRINT "${codes(22, 1, 13)}a";CODE "${codes(13)}";CODE "${codes(0)}"`, `|${" ".repeat(13)}a130 0/10`],
])("on the Spectrum, %.90s", (program, outcome) => {
  expect(run(spectrum, program)).toBe(outcome);
});

test("the Spectrum's INPUT prints its prompts below, and takes several answers", () => {
  expect(run(spectrum, 'LET n=2: INPUT "No. ";(n);a,LINE b$: PRINT a;b$', "7", 'say "hi"')).toBe('7say "hi" 0/10');
});

test.each([
  ["PRINT 123456789;2**3", "1234567908 0/10"],
  ["PRINT 1:PRINT 2", "10: Nonsense in BASIC, at :PRINT 2"],
  ["REM AB|PRINT PEEK 16514;PEEK 16515", "3839 0/20"],
  ["GOTO 30|RETURN|GOSUB 20", "0/20"],
  ["GOSUB 30|STOP|CLEAR|RETURN", "9/20"],
  ["POKE 16508,65|RUN 30|LIST 30", "30>LIST 30 0/30"],
  ['PRINT "You\'re 100% right!"', "You're 100% right! 0/10"],
  ['PRINT "yes"="YES";CODE "a"', "138 0/10"],
  ['PRINT CHR$ 70;CODE CHR$ 70;CHR$ 245;CHR$ 64;CHR$ 216;"A""B"', '?70 PRINT RND**A"B 0/10'],
])("on the ZX81, %s", (program, outcome) => {
  expect(run(zx81, program)).toBe(outcome);
});

test.each([
  [zx81, "D/10"],
  [spectrum, "H/10"],
])("STOP as an answer ends the run", (machine, report) => {
  expect(run(machine, "INPUT A", "STOP")).toBe(report);
});
