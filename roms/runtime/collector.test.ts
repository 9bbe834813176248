import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MICROSOFT, run, switchOn } from "../../src/testing/microsoft.ts";

const NAMES = ["A$", "B$", "L$(0)", "L$(1)", "T$(1,2)"];
const name = fc.nat(NAMES.length - 1);
const count = fc.nat(120);

/** A BASIC expression, and the same over an array of the names' values. */
const expression = fc.oneof(
  name.map((from) => [NAMES[from], (values) => values[from]]),
  fc.stringMatching(/^[A-Z]{0,40}$/).map((text) => [`"${text}"`, () => text]),
  count.map((number) => [`STR$(${number})`, () => ` ${number}`]),
  fc.tuple(name, count).map(([from, n]) => [`MID$(${NAMES[from]},${n + 1})`, (values) => values[from].slice(n)]),
  fc
    .tuple(name, count, name, count)
    .map(([first, m, second, n]) => [
      `LEFT$(${NAMES[first]},${m})+("-"+RIGHT$(${NAMES[second]},${n + 1}))`,
      (values) => `${values[first].slice(0, m)}-${values[second].slice(-n - 1)}`,
    ]),
);

/** The Commodores' count is signed. */
const FREE = "(FRE(0)-65536*(FRE(0)<0))";

describe.each(MICROSOFT)("on the $title", (machine) => {
  test("strings keep their text through any number of collections, and dead ones count as free", () => {
    const ROUNDS = 40;
    const steps = fc.array(fc.tuple(name, expression), { minLength: 5, maxLength: 14, size: "max" });
    fc.assert(
      fc.property(steps, fc.integer({ min: 1900, max: 4000 }), (assignments, room) => {
        const values = NAMES.map(() => "");
        for (let round = 0; round < ROUNDS; round++) {
          for (const [to, [, evaluate]] of assignments) values[to] = evaluate(values);
        }
        const { enter } = switchOn(machine);
        enter(`0 DIM L$(1),T$(1,2),A$,B$,R,F:DIM Z%((${FREE}-${room})/2)`, `1 F=FRE(0):FOR R=1 TO ${ROUNDS}`);
        enter(...assignments.map(([to, [text]], index) => `${index + 2} ${NAMES[to]}=${text}`), "99 NEXT", "RUN");
        expect(NAMES.map((text) => enter(`PRINT ${text}`).replaceAll("\n", ""))).toEqual(values);
        expect(enter(`${NAMES.map((text) => `${text}=""`).join(":")}:PRINT F-FRE(0)`)).toBe(" 0 \n");
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test("every last byte can hold a string, the gap after the variables too", () => {
    const { enter } = switchOn(machine);
    expect(enter(`1 DIM S$(400),I,Z%(${FREE}/2-400)`, '2 S$(I)=LEFT$("0123456789",7):I=I+1:GOTO 2', "RUN")).toMatch(
      /OUT OF MEMORY/,
    );
    expect(enter("PRINT FRE(0)<7;S$(0);S$(I-1)")).toBe("-1 01234560123456\n");
  });

  test("elements of every type and shape have cells of their own", () => {
    const shapes = fc.array(fc.oneof(fc.nat(3), fc.constant(260)), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(shapes, fc.constantFrom("", "%", "$"), (bounds, type) => {
        fc.pre(
          bounds.filter((bound) => bound > 4).length < 2 &&
            bounds.reduce((cells, bound) => cells * (bound + 1), 1) < 2000,
        );
        const indexes = ["I", "J", "K"].slice(0, bounds.length);
        const loops = bounds.map((bound, at) => `FOR ${indexes[at]}=0 TO ${bound}:`).join("");
        const each = (statement) => `N=0:${loops}N=N+1:${statement}${":NEXT".repeat(bounds.length)}`;
        const [element, value] = [`E${type}(${indexes})`, type === "$" ? "STR$(N)" : "N"];
        const listing = `DIM E${type}(${bounds})|${each(`${element}=${value}`)}|${each(`R=R-(${element}=${value})`)}:PRINT R`;
        expect(run(machine, listing)).toBe(` ${bounds.reduce((cells, bound) => cells * (bound + 1), 1)} |`);
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});
