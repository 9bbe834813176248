import { CELL, FLAG } from "./layout.ts";

/** The host's view of the 6502's registers, in the cells where the core leaves them. */
export class Registers {
  constructor(protected readonly cells: Int32Array) {}

  get pc(): number {
    return this.cell(CELL.pc) & 0xffff;
  }
  set pc(value: number) {
    this.cells[CELL.pc] = value & 0xffff;
  }

  get a(): number {
    return this.cell(CELL.a);
  }
  set a(value: number) {
    this.cells[CELL.a] = value & 0xff;
  }

  get x(): number {
    return this.cell(CELL.x);
  }
  set x(value: number) {
    this.cells[CELL.x] = value & 0xff;
  }

  get y(): number {
    return this.cell(CELL.y);
  }
  set y(value: number) {
    this.cells[CELL.y] = value & 0xff;
  }

  get s(): number {
    return this.cell(CELL.s);
  }
  set s(value: number) {
    this.cells[CELL.s] = value & 0xff;
  }

  /** As an interrupt pushes it: bit 5 set and B clear. */
  get p(): number {
    const nz = this.cell(CELL.nz);
    return (
      (nz & 0x180 ? FLAG.n : 0) |
      (this.cell(CELL.overflow) & 0x80 ? FLAG.v : 0) |
      FLAG.unused |
      this.cell(CELL.modes) |
      (nz & 0xff ? 0 : FLAG.z) |
      this.cell(CELL.carry)
    );
  }
  set p(value: number) {
    this.cells[CELL.nz] = ((value & FLAG.n) << 1) | (~value & FLAG.z);
    this.cells[CELL.overflow] = value << 1;
    this.cells[CELL.modes] = value & (FLAG.d | FLAG.i);
    this.cells[CELL.carry] = value & FLAG.c;
  }

  protected cell(index: number): number {
    return this.cells[index] as number;
  }
}
