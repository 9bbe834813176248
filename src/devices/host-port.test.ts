import { expect, test, vi } from "vitest";
import { HostPort } from "./host-port.ts";
import { ATTENTION, HOST_PORT, STATE } from "./registers.ts";

function hostPort(seed = 1) {
  const stopCpu = vi.fn();
  return { port: new HostPort(seed, { endSlice: stopCpu, releaseIrq() {}, leaveSystemMap() {} }), stopCpu };
}

test("the seed reads low byte first, and survives a reset that gives no other", () => {
  const { port } = hostPort(0xfedcba98);
  const seedBytes = () => [0, 1, 2, 3].map((byte) => port.read(HOST_PORT.seed + byte));
  port.reset();
  expect(seedBytes()).toEqual([0x98, 0xba, 0xdc, 0xfe]);
  port.reset(258);
  expect(seedBytes()).toEqual([2, 1, 0, 0]);
});

test("a change of state and a poll each stop the CPU, and are signalled once", () => {
  const { port, stopCpu } = hostPort();
  port.write(HOST_PORT.state, STATE.input);
  expect([port.phase, port.takeSignal(), port.takeSignal()]).toEqual(["input", "state", undefined]);
  port.write(HOST_PORT.poll, 0);
  expect(port.takeSignal()).toBe("poll");
  expect(stopCpu).toHaveBeenCalledTimes(2);
});

test.each([
  [0x34, 0x12, 0x1234],
  [0, 0, 0],
  [0xff, 0xff, undefined],
])("the line bytes %i, %i are line %s", (low, high, line) => {
  const { port } = hostPort();
  port.write(HOST_PORT.line, low);
  port.write(HOST_PORT.line + 1, high);
  expect(port.line).toBe(line);
});

test("reading the attention bits clears them", () => {
  const { port } = hostPort();
  port.interrupt(ATTENTION.break);
  expect([port.read(HOST_PORT.attention), port.read(HOST_PORT.attention)]).toEqual([ATTENTION.break, 0]);
});

test("an interrupt ends a hold", () => {
  const { port } = hostPort();
  port.write(HOST_PORT.idle, 0);
  expect(port.idle).toBe(true);
  port.interrupt(ATTENTION.break);
  expect(port.idle).toBe(false);
});

test("an interrupt just before the write to idle is not slept through", () => {
  const { port } = hostPort();
  port.interrupt(ATTENTION.break);
  port.write(HOST_PORT.idle, 0);
  expect(port.idle).toBe(false);
  port.write(HOST_PORT.idle, 0);
  expect(port.idle).toBe(true);
});
