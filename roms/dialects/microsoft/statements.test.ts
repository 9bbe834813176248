import { describe, expect, test } from "vitest";
import { teletype } from "../../../src/machines/teletype.ts";
import { MICROSOFT, run } from "../../../src/testing/microsoft.ts";

function cases(rows, machines = MICROSOFT) {
  describe.each(machines)("on the $title", (machine) => {
    test.each(rows)("%s", (program, printed, ...answers) => expect(run(machine, program, ...answers)).toEqual(printed));
  });
}

describe("PRINT", () =>
  cases([
    ['?"N="-0', "|?TYPE MISMATCH ERROR IN 10"],
    ['PRINT "UP"+"ON";7;-7"."', "UPON 7 -7 .|"],
    ['PRINT "ABCD"TAB(2)"E"SPC(2)"F"', "ABCDE  F|"],
    ['PRINT "A"+CHR$(7)+"B";POS(0)', "AB 2 |"],
    ['PRINT "OPEN', "OPEN|"],
    ['PRINT "A";:CLS:PRINT POS(0)', "A 0 |"],
    ['PRINT "LONG";TAB(1);"ER"', "LONGER|"],
  ]));

describe("names", () =>
  cases([
    ["WHEAT=1:WHALE=2:PRINT WH", " 2 |"],
    ['Q=1:Q%=2.9:Q$="3":Q(0)=4:DEF FNQ(Z)=5:PRINT Q;Q%;Q$;Q(0);FNQ(0)', " 1  2 3 4  5 |"],
    ["FLOOR=1", "|?SYNTAX ERROR IN 10"],
    ["CLS=4:RANDOMIZE:PRINT CL", " 4 |"],
    ['FOR I=1 TO 3:PRINT U;U$;:IF I=2 THEN U=9:U$="!"|NEXT', " 0  0  9 !"],
    ["F=FRE(0):F=FRE(0):PRINT U;V$:PRINT F-FRE(0):W=0:PRINT F-FRE(0)", " 0 | 0 | 7 |"],
    ["FOR I=1 TO 2:IF I=2 THEN V%=-3.25|PRINT V%;:NEXT", " 0 -4 "],
    ["DIM N,A(2,2),B%(1,1,1):A(1.9,2.5)=7:B%(1.5,0,1)=-2:PRINT A(1,2);A(1.1,2);B%(1,.5,1.5);C(2.5)", " 7  7 -2  0 |"],
    ['X=1.5:A$(X)="S":PRINT A$(1);LEN(A$(X+1))', "S 0 |"],
    ["X=1:A(0)=-2.5:A(X)=A(0)*A(X-1):PRINT A(1)", " 6.25 |"],
  ]));

describe("jumps", () =>
  cases([
    ['GO TO 30|PRINT "NO"|PRINT "YES"', "YES|"],
    ['IF 0 THEN 99|PRINT "A":GOTO 98', "A||?UNDEF'D STATEMENT ERROR IN 20"],
    ['FOR I=0 TO 3:ON I GOSUB 30,40:PRINT ".";:NEXT|END|PRINT "A";:RETURN|PRINT "B";:RETURN', ".A.B.."],
    ['ON 2.9 GOTO 99,20|PRINT "OK"', "OK|"],
    ["GOSUB 20 JUNK:PRINT 2:END|PRINT 1;:RETURN", " 1  2 |"],
    ["D=D+1:IF D<100 THEN GOSUB 10|PRINT D:END", " 100 |"],
    ["REM|GOSUB 20", "|?OUT OF MEMORY ERROR IN 20"],
    ["RETURN", "|?RETURN WITHOUT GOSUB ERROR IN 10"],
    ['PRINT "A";:STOP|PRINT "B"', "A|BREAK IN 10"],
    ['IF N=0 THEN PRINT "A";:N=1:RUN 30|PRINT "NO"|PRINT N', "A 0 |"],
    ["POKE 700,PEEK(700)+1:PRINT N;:N=5:IF PEEK(700)<2 THEN RUN", " 0  0 "],
    ["RUN 64000", "|?SYNTAX ERROR IN 10"],
    ['IF 1 GOTO 30|PRINT "NO"|ON 3 GOTO 10,20:PRINT "PAST"', "PAST|"],
    ["NEW:PRINT 1|PRINT 2", ""],
  ]));

describe("loops", () =>
  cases([
    ["FOR K=9 TO 2:PRINT K;:NEXT:PRINT K", " 9  10 |"],
    ["FOR K=32766 TO 32768:PRINT K;:NEXT", " 32766  32767  32768 "],
    ["FOR K=32766 TO 32767:NEXT:PRINT K", " 32768 |"],
    ["FOR K=-32767 TO -32768 STEP -1:NEXT:PRINT K", "-32769 |"],
    ["FOR K=-30000 TO 30000 STEP 25000:PRINT K;:NEXT", "-30000 -5000  20000 "],
    ["FOR K=30000 TO -30000 STEP -25000:PRINT K;:NEXT", " 30000  5000 -20000 "],
    ["FOR K=1 TO 0 STEP -.5:PRINT K;:NEXT", " 1  .5  0 "],
    ["FOR K=1 TO 9:FOR J=1 TO 9:IF K<3 THEN NEXT K|PRINT K;J", " 3  1 |"],
    ["N=N+1:FOR K=1 TO 2:IF N<300 THEN 10|PRINT N", " 300 |"],
    ["FOR K=1 TO 2:GOSUB 20|NEXT K", "|?NEXT WITHOUT FOR ERROR IN 20"],
    ["NEXT Z", "|?NEXT WITHOUT FOR ERROR IN 10"],
    ["FOR K%=1 TO 2", "|?SYNTAX ERROR IN 10"],
    ["FOR K=1 TO 2.5:FOR J=2 TO K STEP -1:PRINT K*10+J;:NEXT J,K", " 12  11  22 "],
    ["FOR K=.5 TO 3:PRINT K;:NEXT", " .5  1.5  2.5 "],
    ["FOR K=1 TO 2 STEP 0:PRINT K;:K=2:NEXT", " 1 "],
    ["GOTO 30|NEXT K:END|FOR K=1 TO 2:PRINT K;:GOTO 20", " 1  2 "],
    ["FOR K=1 TO 2:NEXT K(1)", "|?NEXT WITHOUT FOR ERROR IN 10"],
    ["FOR K$=1 TO 2", "|?TYPE MISMATCH ERROR IN 10"],
    ["FOR K=1 TO 2:NEXT K%", "|?NEXT WITHOUT FOR ERROR IN 10"],
    ["FOR K=1 TO 2:GOSUB 10", "|?OUT OF MEMORY ERROR IN 10"],
    ["GOSUB 20|FOR K=1 TO 2:GOSUB 20", "|?OUT OF MEMORY ERROR IN 20"],
  ]));

describe("functions", () =>
  cases([
    ["P=3:DEF FNT(P)=P*FNU(0):DEF FNU(Z)=P+1:PRINT 100-FNT(5);P", " 70  3 |"],
    ["DEF FNR(N)=SQR(N)|PRINT FNR(4);|PRINT FNR(-4)", " 2 |?ILLEGAL QUANTITY ERROR IN 30"],
    ["DEF FNE(N)=1+FNE(N)|X=FNE(0)", "|?OUT OF MEMORY ERROR IN 20"],
    ["PRINT FNZ(0)", "|?UNDEF'D FUNCTION ERROR IN 10"],
    ["DEF FNA(N)=FNB(N)+1|DEF FNB(N)=N*2|FOR I=1 TO 2:PRINT FNA(I);:NEXT", " 3  5 "],
    ['PRINT VAL(LEFT$("1234",2));STR$(-.5);ASC("A")', " 12 -.5 65 |"],
    [`PRINT ${"(".repeat(30)}1${")".repeat(30)}`, " 1 |"],
    [`PRINT ${"1+(".repeat(14)}1${")".repeat(14)}`, " 15 |"],
    [`PRINT ${"(".repeat(120)}1${")".repeat(120)}`, "|?OUT OF MEMORY ERROR IN 10"],
    ["PRINT RND(-3)=RND(-3);RND(1)<1;RND(.5)<1;RND<1;RND(0)<1", "-1 -1 -1 -1 -1 |"],
    ["A=RND(-3):A=RND(.5):B=RND(-3):PRINT A=RND(7)", "-1 |"],
    ["A=3:B=2:PRINT A^2;A^B;A^.5*A^.5>2.9;2^(A+1);2^-B;-A^B", " 9  9 -1  16  .25 -9 |"],
    ["PRINT NOT 1=2;1+NOT 2+3;1<=>2;2=<1;+-+3", "-1 -5 -1  0 -3 |"],
    ['A$="PEAR":PRINT MID$(A$,2);MID$(A$,2,2);MID$(A$,9);RIGHT$(A$,9);A$>"PEA";A$<>A$+""', "EAREAPEAR-1  0 |"],
    ['PRINT VAL("-1 2E+1X");VAL("X");VAL("1E-2");1E9;-9.9E-3', "-120  0  .01  1E+09 -9.9E-03 |"],
    ["DEF FNA(X)=1:PRINT FNB(0)", "|?UNDEF'D FUNCTION ERROR IN 10"],
    ["GOTO 30|DEF FNA(X)=1|PRINT FNA(0)", "|?UNDEF'D FUNCTION ERROR IN 30"],
    ["DEF FNA$(X)=1", "|?TYPE MISMATCH ERROR IN 10"],
    ["DEF FNA%(X)=1", "|?SYNTAX ERROR IN 10"],
  ]));

describe("DATA", () =>
  cases([
    ['READ A$,B$,C,D:PRINT A$"/"B$"/"C;D|DATA  TO BE ,"OR:NOT",-1 5:DATA', "TO BE /OR:NOT/-15  0 |"],
    ["READ A:RESTORE 25:READ B:RESTORE:READ C:PRINT A;B;C|DATA 1|DATA 2", " 1  2  1 |"],
    ["READ A,B|DATA 1|DATA 2X", "|?SYNTAX ERROR IN 30"],
    ['READ A|PRINT ":DATA 1"|REM :DATA 2', "|?OUT OF DATA ERROR IN 10"],
    [`FOR I=1 TO 3:RESTORE:READ A,B:PRINT A+B;:NEXT${`|REM ${"-".repeat(200)}`.repeat(4)}|DATA 1,2`, " 3  3  3 "],
    ["READ A|DATA 1E39", expect.stringContaining("?OVERFLOW ERROR")],
    ["READ I,A(I),B%,C$(I):PRINT A(2);B%;C$(2)|DATA 2,5,6.5,SEVEN", " 5  6 SEVEN|"],
    ['READ A$|DATA "A"B', "|?SYNTAX ERROR IN 20"],
  ]));

describe("INPUT and GET", () =>
  cases([
    ['INPUT "WHO";N$,A:PRINT N$;A', "WHO? JO|?? 9|JO 9 |", "JO", "9"],
    ["INPUT A:PRINT A", "? ONE|?REDO FROM START|? 1,2|?EXTRA IGNORED| 1 |", "ONE", "1,2"],
    ["A=4:INPUT A:PRINT A", "? | 4 |", ""],
    ["INPUT A$,B$:PRINT B$;A$", '? " X,",Y|Y X,|', '" X,",Y'],
    ['GET K$:N=N+1:IF K$="" THEN 10|PRINT K$;N', "Q 9 |", "QUIT"],
    ["INPUT A$,B$:PRINT A$;B$", "? A:B|?? C:D|?EXTRA IGNORED|AC|", "A:B", "C:D"],
    ["GET K:IF K=0 THEN 10|PRINT K", " 7 |", "7"],
    ["GET K:IF K=0 THEN 10", expect.stringContaining("?SYNTAX ERROR"), "Z"],
  ]));

describe("faults come when they are reached", () =>
  cases([
    ['PRINT "A";2*/3', "A|?SYNTAX ERROR IN 10"],
    ["END|]]]", ""],
    ["X=1/0+", "|?DIVISION BY ZERO ERROR IN 10"],
    ["REM|REM|X=1E40", "|?OVERFLOW ERROR IN 30"],
    ["GOTO 30|X=LOG(0)|GOTO 20", "|?ILLEGAL QUANTITY ERROR IN 20"],
    ['GOSUB 20:X=""|RETURN', "|?TYPE MISMATCH ERROR IN 10"],
    [`A$=${'"A"+('.repeat(14)}"A"${")".repeat(14)}`, "|?FORMULA TOO COMPLEX ERROR IN 10"],
    ['A$="X"|A$=A$+A$:GOTO 20', "|?STRING TOO LONG ERROR IN 20"],
    ["DIM A(3):A(4)=0", "|?BAD SUBSCRIPT ERROR IN 10"],
    ["A(1)=0:DIM A(3)", "|?REDIM'D ARRAY ERROR IN 10"],
    ["DIM A(255,255,255)", "|?OUT OF MEMORY ERROR IN 10"],
    ['LOAD "NONE"', "|?FILE NOT FOUND ERROR IN 10"],
    ['PRINT ASC("")', "|?ILLEGAL QUANTITY ERROR IN 10"],
    ['PRINT MID$("A",0)', "|?ILLEGAL QUANTITY ERROR IN 10"],
    ["PRINT A(1,-1,1)", "|?ILLEGAL QUANTITY ERROR IN 10"],
    ["PRINT A(-1,1)", "|?ILLEGAL QUANTITY ERROR IN 10"],
    ["PRINT USR(0)", "|?ILLEGAL QUANTITY ERROR IN 10"],
    ['PRINT VAL("1E39")', "|?OVERFLOW ERROR IN 10"],
    ["PRINT 1<<2", "|?SYNTAX ERROR IN 10"],
    ['PRINT "A"-"B"', "|?TYPE MISMATCH ERROR IN 10"],
    ['PRINT "A"+1', "|?TYPE MISMATCH ERROR IN 10"],
    ["PRINT LEN(1)", "|?TYPE MISMATCH ERROR IN 10"],
    ["PRINT (1", "|?SYNTAX ERROR IN 10"],
    ["END X", "|?SYNTAX ERROR IN 10"],
  ]));

describe("memory", () =>
  cases([
    ["POKE 700,6.5:WAIT 700,2:PRINT PEEK(700)", " 6 |"],
    ["POKE 700,1:WAIT 700,2,2:PRINT 1", " 1 |"],
    // The array leaves room for two variables, and the third does not fit.
    ["A=0:DIM Z%((FRE(0)-65536*(FRE(0)<0)-24)/2)|B=1:C=2:PRINT B+C;|D=3", " 3 |?OUT OF MEMORY ERROR IN 30"],
  ]));

describe("ELSE", () =>
  cases(
    [
      ['FOR A=0 TO 1:IF A THEN PRINT "T";:PRINT "U"; ELSE PRINT "F";:PRINT "G";|NEXT', "FGTU"],
      ['IF 0 THEN 20 ELSE 30|PRINT "NO"|PRINT "YES"', "YES|"],
      ['IF 1 THEN GOSUB 30 ELSE PRINT "NO"|END|PRINT "SUB":RETURN', "SUB|"],
      [
        "FOR A=0 TO 1:FOR B=0 TO 1|IF A THEN IF B THEN ?3; ELSE ?2; ELSE IF B THEN ?1; ELSE ?0;|NEXT B,A",
        " 0  1  2  3 ",
      ],
      ['IF 0 THEN PRINT "ELSE"|PRINT "OR ELSE"', "OR ELSE|"],
      ["IF 1 THEN LIST ELSE END", "|10 IF 1 THEN LIST ELSE END"],
      ["IF 0 THEN IF 1 THEN PRINT 1 ELSE PRINT 2|PRINT 3", " 3 |"],
    ],
    [teletype],
  ));

describe("the teletype's own ways", () =>
  cases(
    [
      ['PRINT "L","R",|PRINT "END"', `L${" ".repeat(13)}R${" ".repeat(13)}END|`],
      ['PRINT TAB(56),"NEXT"', `${" ".repeat(56)}|NEXT|`],
      ['PRINT SPC(72):PRINT "X"', `${" ".repeat(72)}|X|`],
      ['PRINT SPC(68);1234;"."', `${" ".repeat(68)}| 1234 .|`],
      ['PRINT "AB"+CHR$(13);POS(0)', "AB 0 |"],
      ["A=RND(1):PRINT A=RND(0);A=RND;RND(-3)=RND(-3)", "-1  0 -1 |"],
      ["INPUT A$:PRINT LEN(A$)", expect.stringMatching(/\|\?REDO FROM START\|\? OK\| 2 \|$/), "X".repeat(256), "OK"],
      ["PRINT 1;:IF PEEK(1030)=49 THEN POKE 1030,50:GOTO 10|POKE 1031,51:IF N=0 THEN N=1:GOTO 10", " 1  3 "],
      ["X=5:DIM A(9):CLEAR 500:DIM A(99):PRINT X", " 0 |"],
      ['PRINT "ABC";TAB(75);"X"', `ABC${" ".repeat(69)}|   X|`],
      ["INPUT A$:PRINT A$;ASC(A$)", "? jo|jo 106 |", "jo"],
    ],
    [teletype],
  ));
