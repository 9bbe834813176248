/*
 * The yardstick: a plain 6502 interpreter in C. One switch, registers in locals, lazy N and Z, flat memory,
 * exact cycles, documented opcodes only.
 *
 *   plain IMAGE START CYCLES    prints the final program counter and the seconds taken
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static uint8_t memory[0x10000];

#define BYTE() memory[pc++]
#define WORD() (pc += 2, memory[(uint16_t)(pc - 2)] | memory[(uint16_t)(pc - 1)] << 8)
#define POINTER(at) (memory[(uint8_t)(at)] | memory[(uint8_t)((at) + 1)] << 8)
#define PUSH(value) memory[0x100 + s--] = (value)
#define PULL() memory[0x100 + ++s]
#define STATUS ((nz & 0x180 ? 0x80 : 0) | (v & 0x80) >> 1 | 0x30 | modes | !(nz & 0xff) << 1 | c)
#define SET_STATUS() m = PULL(), nz = (m & 0x80) << 1 | (~m & 2), v = m << 1, modes = m & 0x0c, c = m & 1

/* Addressing modes. `reads` is 1 if a page crossing costs a cycle. */
#define INDEXED(base, index, reads) t = (base), at = t + index, left -= reads & ((t & 0xff) + index) >> 8
#define IMM(reads) at = pc++
#define ZP(reads) at = BYTE()
#define ZPX(reads) at = (uint8_t)(BYTE() + x)
#define ZPY(reads) at = (uint8_t)(BYTE() + y)
#define ABS(reads) at = WORD()
#define ABX(reads) INDEXED(WORD(), x, reads)
#define ABY(reads) INDEXED(WORD(), y, reads)
#define IZX(reads) t = BYTE() + x, at = POINTER(t)
#define IZY(reads) m = BYTE(), INDEXED(POINTER(m), y, reads)

#define OP(code, cycles, ...) case code: __VA_ARGS__; left -= cycles; break;
#define READ(code, cycles, mode, action) OP(code, cycles, mode(1); m = memory[at]; action)
#define WRITE(code, cycles, mode, value) OP(code, cycles, mode(0); memory[at] = value)
#define MODIFY(code, cycles, mode, action) OP(code, cycles, mode(0); m = memory[at]; action; nz = memory[at] = m)
#define BRANCH(code, taken) \
  OP(code, 2, m = BYTE(); if (taken) { at = pc + (int8_t)m; left -= 1 + ((at ^ pc) > 0xff); pc = at; })

#define READS(code, action) \
  READ(code + 0x01, 6, IZX, action) READ(code + 0x05, 3, ZP, action) READ(code + 0x09, 2, IMM, action) \
  READ(code + 0x0d, 4, ABS, action) READ(code + 0x11, 5, IZY, action) READ(code + 0x15, 4, ZPX, action) \
  READ(code + 0x19, 4, ABY, action) READ(code + 0x1d, 4, ABX, action)
#define MODIFIES(code, action) \
  MODIFY(code + 0x06, 5, ZP, action) MODIFY(code + 0x0e, 6, ABS, action) \
  MODIFY(code + 0x16, 6, ZPX, action) MODIFY(code + 0x1e, 7, ABX, action)
#define SHIFTS(code, action) MODIFIES(code, action) OP(code + 0x0a, 2, m = a; action; nz = a = m)

#define COMPARE(r) (c = r >= m, nz = (uint8_t)(r - m))
#define ADD(value) (t = a + (value) + c, v = (a ^ t) & ((value) ^ t), c = t >> 8, nz = a = t)
#define ADC \
  if (modes & 8) { \
    int low = (a & 15) + (m & 15) + c; \
    t = (a & 0xf0) + (m & 0xf0) + (low > 9 ? ((low + 6) & 15) + 16 : low); \
    nz = (t & 0x80) << 1 | ((uint8_t)(a + m + c) != 0); v = (a ^ t) & (m ^ t); c = t > 0x9f; a = c ? t + 0x60 : t; \
  } else ADD(m)
#define SBC \
  if (modes & 8) { \
    int low = (a & 15) - (m & 15) + c - 1; \
    int all = (a & 0xf0) - (m & 0xf0) + (low < 0 ? ((low - 6) & 15) - 16 : low); \
    ADD(m ^ 0xff); a = all < 0 ? all - 0x60 : all; \
  } else ADD(m ^ 0xff)

static uint16_t run(uint16_t pc, long left) {
  uint8_t a = 0, x = 0, y = 0, s = 0xff, m;
  uint16_t at;
  int nz = 1, c = 0, v = 0, modes = 0, t;
  while (left > 0) {
    switch (BYTE()) {
      READS(0x00, nz = a |= m) READS(0x20, nz = a &= m) READS(0x40, nz = a ^= m) READS(0x60, ADC)
      READS(0xa0, nz = a = m) READS(0xc0, COMPARE(a)) READS(0xe0, SBC)
      READ(0xa2, 2, IMM, nz = x = m) READ(0xa6, 3, ZP, nz = x = m) READ(0xb6, 4, ZPY, nz = x = m)
      READ(0xae, 4, ABS, nz = x = m) READ(0xbe, 4, ABY, nz = x = m)
      READ(0xa0, 2, IMM, nz = y = m) READ(0xa4, 3, ZP, nz = y = m) READ(0xb4, 4, ZPX, nz = y = m)
      READ(0xac, 4, ABS, nz = y = m) READ(0xbc, 4, ABX, nz = y = m)
      READ(0xe0, 2, IMM, COMPARE(x)) READ(0xe4, 3, ZP, COMPARE(x)) READ(0xec, 4, ABS, COMPARE(x))
      READ(0xc0, 2, IMM, COMPARE(y)) READ(0xc4, 3, ZP, COMPARE(y)) READ(0xcc, 4, ABS, COMPARE(y))
      READ(0x24, 3, ZP, nz = (a & m) | (m & 0x80) << 1; v = m << 1)
      READ(0x2c, 4, ABS, nz = (a & m) | (m & 0x80) << 1; v = m << 1)

      WRITE(0x81, 6, IZX, a) WRITE(0x85, 3, ZP, a) WRITE(0x8d, 4, ABS, a) WRITE(0x91, 6, IZY, a)
      WRITE(0x95, 4, ZPX, a) WRITE(0x99, 5, ABY, a) WRITE(0x9d, 5, ABX, a)
      WRITE(0x86, 3, ZP, x) WRITE(0x96, 4, ZPY, x) WRITE(0x8e, 4, ABS, x)
      WRITE(0x84, 3, ZP, y) WRITE(0x94, 4, ZPX, y) WRITE(0x8c, 4, ABS, y)

      SHIFTS(0x00, c = m >> 7; m <<= 1) SHIFTS(0x20, t = m << 1 | c; c = t >> 8; m = t)
      SHIFTS(0x40, c = m & 1; m >>= 1) SHIFTS(0x60, t = m >> 1 | c << 7; c = m & 1; m = t)
      MODIFIES(0xc0, m--) MODIFIES(0xe0, m++)

      BRANCH(0x10, !(nz & 0x180)) BRANCH(0x30, nz & 0x180) BRANCH(0x50, !(v & 0x80)) BRANCH(0x70, v & 0x80)
      BRANCH(0x90, !c) BRANCH(0xb0, c) BRANCH(0xd0, nz & 0xff) BRANCH(0xf0, !(nz & 0xff))

      OP(0xaa, 2, nz = x = a) OP(0xa8, 2, nz = y = a) OP(0x8a, 2, nz = a = x) OP(0x98, 2, nz = a = y)
      OP(0xba, 2, nz = x = s) OP(0x9a, 2, s = x) OP(0xea, 2, )
      OP(0xe8, 2, nz = ++x) OP(0xc8, 2, nz = ++y) OP(0xca, 2, nz = --x) OP(0x88, 2, nz = --y)
      OP(0x18, 2, c = 0) OP(0x38, 2, c = 1) OP(0xb8, 2, v = 0)
      OP(0x58, 2, modes &= ~4) OP(0x78, 2, modes |= 4) OP(0xd8, 2, modes &= ~8) OP(0xf8, 2, modes |= 8)
      OP(0x48, 3, PUSH(a)) OP(0x68, 4, nz = a = PULL()) OP(0x08, 3, PUSH(STATUS)) OP(0x28, 4, SET_STATUS())

      OP(0x4c, 3, at = WORD(); pc = at)
      OP(0x6c, 5, at = WORD(); pc = memory[at] | memory[(at & 0xff00) | (uint8_t)(at + 1)] << 8)
      OP(0x20, 6, at = WORD(); PUSH((pc - 1) >> 8); PUSH(pc - 1); pc = at)
      OP(0x60, 6, t = PULL(); pc = (t | PULL() << 8) + 1)
      OP(0x40, 6, SET_STATUS(); t = PULL(); pc = t | PULL() << 8)
      OP(0x00, 7, pc++; PUSH(pc >> 8); PUSH(pc); PUSH(STATUS); modes |= 4; pc = memory[0xfffe] | memory[0xffff] << 8)
      default: return pc - 1;
    }
  }
  return pc;
}

int main(int count, char **arguments) {
  FILE *image = count == 4 ? fopen(arguments[1], "rb") : NULL;
  if (!image || !fread(memory, 1, sizeof memory, image)) return fputs("Usage: plain IMAGE START CYCLES\n", stderr), 1;
  clock_t start = clock();
  uint16_t pc = run(atoi(arguments[2]), atol(arguments[3]));
  printf("%d %f\n", pc, (double)(clock() - start) / CLOCKS_PER_SEC);
}
