/** Writes what today's page would store for each machine, as a fixture that every later release must open. */
import { writeFileSync } from "node:fs";
import { MACHINES } from "../session/catalogue.ts";
import { dumpDatabase, newBrowser, openTab, pack } from "../testing/keeping.ts";
import { openSharingTab, SAVING_GAME } from "../testing/sharing.ts";
import { FORMAT } from "../worker/keeping/records.ts";

const GAME = ["10 LET T=100", "20 INPUT N", "30 LET T=T+N", '40 PRINT "TOTAL ";T', "50 GOTO 20"];
const DATA_FILE = 'OPEN 1,8,2,"SCORE,S,W":PRINT#1,77:CLOSE 1';
const SAVINGS: Record<string, string[]> = {
  teletype: ['SAVE "ADDER"'],
  vic20: ['SAVE "ADDER"', DATA_FILE],
  c64: ['SAVE "ADDER"', DATA_FILE],
  zx81: ['LET A$="KEPT"', "LET SCORE=77", 'SAVE "ADDER"'],
  spectrum: ['LET A$="KEPT"', "LET SCORE=77", 'SAVE "ADDER"', 'POKE 40000,77: SAVE "BYTE" CODE 40000,1'],
};

await newBrowser();
for (const machine of MACHINES) {
  const { enter } = await openTab(machine);
  if (machine.name === "apple1") await enter("E000R");
  await enter(...GAME, ...(SAVINGS[machine.name] ?? []), "RUN", "5");
}
const guest = await openSharingTab();
await guest.follow(SAVING_GAME);
await guest.enter("CELLAR");
// It refuses to write over one: a fixture is what some release really stored.
writeFileSync(`src/worker/keeping/fixtures/format-${FORMAT}.json.br`, pack(await dumpDatabase()), { flag: "wx" });
await newBrowser();
