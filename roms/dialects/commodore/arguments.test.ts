import { describe, expect, test } from "vitest";
import { c64 } from "../../../src/machines/commodore/c64/c64.ts";
import { vic20 } from "../../../src/machines/commodore/vic20/vic20.ts";
import { run } from "../../../src/testing/commodore.ts";

const [JSR, RTS] = [32, 96];

/** The VIC-20 has BASIC's entry points 8 KB higher. */
describe.each([
  [c64, 0],
  [vic20, 8192],
])("machine code reads the text after SYS (%#)", (machine, offset) => {
  const [COMMA, NUMBER, ADDRESS, BYTE, COMMA_BYTE, ADDRESS_BYTE] = [44797, 44426, 47095, 47006, 47089, 47083];

  function screenAfter(calls: number[], program: string): string {
    const bytes = [...calls.flatMap((call) => [JSR, (call + offset) & 255, (call + offset) >> 8]), RTS];
    return run(machine, `FOR I=828 TO ${827 + bytes.length}:READ B:POKE I,B:NEXT:DATA ${bytes}|${program}`);
  }

  test.each([
    [[COMMA, BYTE], "A=4:SYS 828 , A*10+2 :PRINT PEEK(781)", " 42"],
    [[BYTE], "SYS(828)7|PRINT PEEK(781)", " 7"],
    [[COMMA_BYTE], "FOR I=1 TO 3:SYS 828,I*I:PRINT PEEK(781);:NEXT", " 1  4  9"],
    [[COMMA, NUMBER, ADDRESS], "SYS 828,49154:PRINT PEEK(20);PEEK(21);PEEK(782);PEEK(780)", " 2  192  2  192"],
    [[COMMA, ADDRESS_BYTE], "SYS 828,513,9:PRINT PEEK(20);PEEK(21);PEEK(781)", " 1  2  9"],
    [[COMMA_BYTE], 'SYS 828,LEN("A"+"B")+Q(3):Q(3)=5:R(3)=6:PRINT PEEK(781);Q(3)', " 2  5"],
  ])("%j in %s", (calls, program, screen) => expect(screenAfter(calls, program)).toBe(screen));

  test.each([
    [[COMMA], "SYS 828:PRINT 1", "SYNTAX"],
    [[BYTE], "SYS 828:PRINT 1", "SYNTAX"],
    [[COMMA], "SYS 828;1", "SYNTAX"],
    [[], "SYS 828,1", "SYNTAX"],
    [[COMMA_BYTE], "SYS 828,1 PRINT 1", "SYNTAX"],
    [[COMMA_BYTE], "SYS 828,256", "ILLEGAL QUANTITY"],
    [[COMMA_BYTE], 'SYS 828,"A"', "TYPE MISMATCH"],
  ])("%j in %s fails", (calls, program, error) => {
    expect(screenAfter(calls, program)).toMatch(new RegExp(`^\\|\\?${error}[ |]+ERROR IN 20$`));
  });
});
