/** `DATA` items that `READ` will not take, such as a number with a letter in it. */
import { asDigits } from "../look-alikes.ts";
import { quote, type Rule, replacing, reporters, textAt } from "../rule.ts";

const { warning } = reporters("data-item");

export const dataItems: Rule = function* ({ steps }) {
  const reads = steps.flatMap(({ keyword, targets }) => (keyword === "READ" ? targets : []));
  const readsNumbers = reads.some(({ type }) => type === "number");
  const readsStrings = reads.some(({ type }) => type === "string");
  let hasSaidSo = false;
  for (const { line, data, values } of steps) {
    // Items that are expressions were parsed with the line.
    if (values.length > 0) continue;
    const isAmongNumbers = data.filter(({ type }) => type !== "number").length === 1 && data.length > 2;
    const quoted = data.filter((item) => textAt(line, item).includes('"'));
    const unpaired = quoted.find((item) => textAt(line, item).split('"').length === 2);
    if (unpaired && (!textAt(line, unpaired).startsWith('"') || quoted.length > 1)) {
      yield reporters("slip").warning(line, unpaired, `${quote(line, unpaired)} has lost one of its quotes`);
    }
    for (const item of data.filter(({ type }) => type !== "number")) {
      const text = textAt(line, item);
      const digits = asDigits(text);
      if (item.type === "faulty") {
        yield warning(line, item, `READ cannot take ${quote(line, item)}, which goes on after its closing quote`);
      } else if (digits && readsNumbers && (!readsStrings || isAmongNumbers || /\d/.test(text))) {
        const message = `${quote(line, item)} has a letter for a digit, and looks as if it should be ${digits}`;
        yield reporters("slip").warning(line, item, message, replacing(line, item, digits));
      } else if (readsNumbers && !readsStrings && !hasSaidSo) {
        hasSaidSo = true;
        yield warning(line, item, `${quote(line, item)} is not a number, but every READ asks for one`);
      }
    }
  }
};
