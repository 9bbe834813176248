import { describe, expect, test } from "vitest";
import { withChanges } from "../../listing/editing/rows.ts";
import { OFFERS } from "../../session/index.ts";
import { storedProgram } from "../../session/stored.ts";
import { fetchMachine } from "../fetching.ts";
import { Intake } from "../intake.ts";
import { Operator } from "../operator.ts";
import { Porter } from "../porter.ts";
import { Scribe } from "./scribe.ts";

/** A machine, with a pane that is kept in step as the page does it. */
async function bench(name, listing = "") {
  const operator = new Operator({ machine: await fetchMachine(name), chosen: true }, () => 1);
  operator.configure({ turbo: true, audible: false, visible: false });
  const scribe = new Scribe(operator);
  const settle = () => {
    let printed = "";
    for (let steps = 0; steps < 1000; steps++) {
      const need = operator.step();
      printed += operator.takeUpdate()?.transcript ?? "";
      if (need === "key") return printed;
    }
    throw new Error(`The machine never came to wait. It printed: ${printed.slice(-200)}`);
  };
  settle();
  if (listing) await new Intake(operator).load(listing);
  settle();
  let rows = scribe.turnToSheet().text.split("\n");
  const edit = (...edited) => {
    rows = edited;
    scribe.edit(rows.join("\n"));
  };
  return {
    operator,
    scribe,
    edit,
    rows() {
      edit(...withChanges(rows, scribe.takeChanges()));
      return rows.filter(Boolean);
    },
    enter(text, keys = undefined) {
      operator.type(" ");
      operator.session.cancelKeys();
      operator.session.load([{ text, keys, fileLine: 0 }]);
      operator.desk.midLine = false;
      return settle();
    },
    run() {
      operator.run();
      return settle();
    },
  };
}

describe.each(OFFERS.map(({ name }) => name))("on the %s", (name) => {
  test("edits reach the machine, and what is typed at it comes back", async () => {
    const { edit, enter, rows, run } = await bench(name, "10 PRINT 111\n20 PRINT 222");
    edit("10 PRINT  100+23", "a note", "30 PRINT 300+33");
    const printed = run();
    expect(printed).toMatch(/123\s+333/);
    expect(printed).not.toContain("222");
    enter("15 PRINT 5");
    expect(rows()).toEqual(["10 PRINT  100+23", "15 PRINT 5", "a note", "30 PRINT 300+33"]);
    enter(name === "apple1" ? "SCR" : "NEW");
    expect(rows()).toEqual(["a note"]);
  });
});

test.each(["c64", "vic20", "apple1"])("edits leave the screen of the %s as it was", async (name) => {
  const { operator, edit } = await bench(name, "10 PRINT 1\n20 END");
  const before = operator.session.screen.text();
  edit("10 PRINT 2", "30 END");
  operator.desk.draft.enter();
  expect(operator.session.screen.text()).toEqual(before);
  expect(new Porter(operator).listing()).toMatch(/10 PRINT 2\s+30 END/);
});

test("a game goes on while its listing is edited", async () => {
  const { edit, enter, run } = await bench("teletype", "10 A=40: INPUT B\n20 PRINT A+B");
  run();
  edit("10 A=40: INPUT B", "20 PRINT A*B");
  expect(enter("2")).toContain("42");
  run();
  expect(enter("2")).toContain("80");
});

test("control codes come out in braces, and go back as they were", async () => {
  const { operator, edit, enter, rows, run } = await bench("c64");
  enter("", [...Buffer.from('10 A$="'), 147, 28, 209, 161, 65, 34]);
  const [row] = rows();
  expect(row).toBe('10 A$="{CLR}{RED}{SHIFT-Q}{CBM-K}A"');
  edit(row.replace("10", "20"));
  run();
  const { file } = storedProgram(operator.session.machine, operator.session.snapshot());
  expect(file.bytes.join()).toContain("20,0,65,36,178,34,147,28,209,161,65,34,0");
});

test("a listing in small letters is added to in small letters", async () => {
  const { enter, rows } = await bench("c64", '10 print "{clr}Hello"\n20 end');
  enter("", [...Buffer.from('15 ?"'), 200, 73, 34]);
  expect(rows()).toEqual(['10 print "{clr}Hello"', '15 print"Hi"', "20 end"]);
});

test("a line that the machine refuses stays, with a finding", async () => {
  const { scribe, edit, rows, run } = await bench("c64");
  const untypable = '10 PRINT "A{RETURN}B"';
  edit(untypable, "20 PRINT 6*7");
  expect(run()).toContain("42");
  expect(rows()).toEqual([untypable, "20 PRINT 6*7"]);
  expect(scribe.review().findings).toContainEqual(expect.objectContaining({ severity: "error", line: 10 }));
});

test("edits that are still waiting go along to another machine", async () => {
  const { operator, edit, run } = await bench("teletype", "10 PRINT 1\n20 END");
  edit("10 PRINT 6*7");
  await new Porter(operator).switchTo({ machine: "vic20" });
  expect(run()).toMatch(/RUN\s+42/);
});

test.each([
  ["zx81", String.raw`10 PRINT "A\a\::\. B"`],
  ["spectrum", String.raw`10 PRINT "a\a\::\{16}\{2}b\\\*"`],
])("graphics that are typed at the %s come out as the same keys", async (name, row) => {
  const { operator, enter, rows } = await bench(name);
  const keysOf = (text) => operator.desk.draft.spelling.read(text).keys;
  enter("", keysOf(row));
  expect(rows().map(keysOf)).toEqual([keysOf(row)]);
});
