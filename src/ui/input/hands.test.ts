import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Hands } from "./hands.ts";

let held: unknown;
let hands: Hands;

beforeEach(() => {
  vi.useFakeTimers();
  hands = new Hands((now) => {
    held = now;
  });
});
afterEach(() => vi.useRealTimers());

test("a short tap is held for a moment, and a long one is let go at once", () => {
  hands.grip("KeyA", { key: "A" });
  hands.release("KeyA");
  expect(held).toMatchObject({ key: "A" });
  vi.runAllTimers();
  expect(held).toMatchObject({ key: 0 });

  hands.grip("KeyA", { key: "A" });
  vi.advanceTimersByTime(1000);
  hands.release("KeyA");
  expect(held).toMatchObject({ key: 0 });
});

test("a key that is pressed again is not lifted by its earlier tap", () => {
  hands.grip("KeyA", { key: "A" });
  hands.release("KeyA");
  hands.grip("KeyA", { key: "A" });
  vi.runAllTimers();
  expect(held).toMatchObject({ key: "A" });
});

test("the latest key counts, and directions add up", () => {
  hands.grip("one", { key: "A", joystick: 1 });
  hands.grip("other", { key: "B", joystick: 4 });
  expect(held).toEqual({ key: "B", modifiers: 0, joystick: 5 });
  hands.release("other");
  vi.runAllTimers();
  expect(held).toEqual({ key: "A", modifiers: 0, joystick: 1 });
});
