/** WebAssembly's assignments and structured control flow. */
import { access, type Expression, evaluate, load32, type Value } from "./values.ts";
import type { Label, Writer } from "./writer.ts";

export type Statement = ((out: Writer) => void) | readonly Statement[];

export function write(out: Writer, statement: Statement): void {
  if (typeof statement === "function") statement(out);
  else for (const part of statement) write(out, part);
}

function storer(opcode: number) {
  return (base: number, index: Value, value: Value): Statement =>
    (out) => {
      evaluate(out, index);
      evaluate(out, value);
      access(out, opcode, base);
    };
}

/** Each writes the memory at `base + index`. */
export const store8 = storer(0x3a);
export const store32 = storer(0x36);

export interface Variable extends Expression {
  set(value: Value): Statement;
}

/** A local of the function, which the engine keeps in a register if it can. */
export function local(index: number): Variable {
  return {
    evaluate(out) {
      out.byte(0x20);
      out.unsigned(index);
    },
    set: (value) => (out) => {
      evaluate(out, value);
      out.byte(0x21);
      out.unsigned(index);
    },
  };
}

/** A word of memory, which the host can see too. */
export function cell(address: number): Variable {
  return { ...load32(address), set: (value) => store32(address, 0, value) };
}

function structure(opcode: number) {
  return (label: Label, ...body: Statement[]): Statement =>
    (out) => {
      out.open(opcode, label);
      write(out, body);
      out.close(label);
    };
}

/** A branch to a block's label leaves the block. */
export const block = structure(0x02);
/** A branch to a loop's label starts the loop again. */
export const loop = structure(0x03);

export function when(condition: Value, then: Statement, otherwise?: Statement): Statement {
  if (typeof condition === "number") return condition ? then : (otherwise ?? []);
  return (out) => {
    evaluate(out, condition);
    out.open(0x04);
    write(out, then);
    if (otherwise) {
      out.byte(0x05);
      write(out, otherwise);
    }
    out.close();
  };
}

export function branch(label: Label): Statement {
  return (out) => {
    out.byte(0x0c);
    out.target(label);
  };
}

/** Branches to the label that `index` picks, or past their end to the last. */
export function branchByIndex(index: Value, labels: readonly Label[]): Statement {
  return (out) => {
    evaluate(out, index);
    out.byte(0x0e);
    out.unsigned(labels.length - 1);
    for (const label of labels) out.target(label);
  };
}

/** Calls one of the module's own functions. */
export function call(index: number): Statement {
  return (out) => {
    out.byte(0x10);
    out.unsigned(index);
  };
}

/** Calls a function of the imported table. */
export function callByIndex(index: Value): Statement {
  return (out) => {
    evaluate(out, index);
    out.bytes.push(0x11, 0, 0);
  };
}

export interface Section {
  label: Label;
  body: Statement;
}

/** Lays out `head`, then each section. Any of them can branch to the start of a later section. */
export function sections(head: Statement, parts: readonly Section[]): Statement {
  return (out) => {
    for (const { label } of parts.toReversed()) out.open(0x02, label);
    write(out, head);
    for (const { label, body } of parts) {
      out.close(label);
      write(out, body);
    }
  };
}
