import { expect, test } from "vitest";
import { codeMapOf, instructionsIn } from "./code-map.ts";

/** Line 7 is a macro of two instructions, line 8 a table among the code, and line 2 a variable. */
const DEBUG_INFO = `file\tid=0,name="./main.s",size=1
file\tid=1,name="macros.inc",size=1
line\tid=0,file=0,line=9,span=4
line\tid=1,file=0,line=7,span=0
line\tid=2,file=1,line=3,type=2,count=1,span=1+2
line\tid=3,file=0,line=8,span=3
line\tid=4,file=0,line=2,span=5
seg\tid=0,name="CODE",start=0x00FFF8,size=0x0008
seg\tid=1,name="BSS",start=0x000500,size=0x0001
span\tid=0,seg=0,start=0,size=5
span\tid=1,seg=0,start=0,size=2
span\tid=2,seg=0,start=2,size=3
span\tid=3,seg=0,start=5,size=2,type=0
span\tid=4,seg=0,start=7,size=1
span\tid=5,seg=1,start=0,size=1
`;
const [LDA, STA, NOP, RTS] = [0xa9, 0x8d, 0xea, 0x60];
const IMAGE = Uint8Array.of(LDA, 1, STA, 0, 5, NOP, NOP, RTS);

test("macros are expanded and charged to the line that uses them, and data does not count", () => {
  expect(instructionsIn(codeMapOf(DEBUG_INFO), IMAGE)).toEqual([
    { address: 0xfff8, file: "main.s", line: 7, index: 0 },
    { address: 0xfffa, file: "main.s", line: 7, index: 1 },
    { address: 0xffff, file: "main.s", line: 9, index: 0 },
  ]);
});

test("a map that does not fit its image is refused", () => {
  expect(() => instructionsIn("fff8 main.s 7:4\n", IMAGE)).toThrow("main.s:7 is not whole instructions.");
});
