import fc from "fast-check";
import { expect, test } from "vitest";
import { ByteQueue } from "./byte-queue.ts";

const step = fc.record({
  action: fc.constantFrom("push", "push", "take", "takeAll", "truncate", "copy"),
  count: fc.integer({ min: 0, max: 5000 }),
});

test("it behaves as a plain list does, through growth and snapshots", () => {
  const property = fc.property(fc.array(step, { maxLength: 20 }), (steps) => {
    let queue = new ByteQueue();
    const all = [];
    const received = [];
    for (const { action, count } of steps) {
      if (action === "push") {
        for (let i = 0; i < count; i++) queue.push(all[all.push(all.length % 251) - 1]);
      } else if (action === "take") {
        for (let i = 0; i < count && queue.length > 0; i++) received.push(queue.take());
      } else if (action === "takeAll") {
        received.push(...queue.takeAll());
      } else if (action === "truncate") {
        queue.truncate(count);
        all.splice(received.length + count);
      } else {
        const state = structuredClone(queue.snapshot());
        queue = new ByteQueue();
        queue.restore(state);
      }
      expect([queue.taken, queue.length]).toEqual([received.length, all.length - received.length]);
      expect(queue.recent().join()).toBe(all.slice(-256).join());
    }
    expect([...received, ...queue.takeAll()].join()).toBe(all.join());
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("it holds no more than its backlog, however much has passed through", () => {
  const queue = new ByteQueue();
  const sizeAtFirst = queue.recent().buffer.byteLength;
  for (let i = 0; i < 1_000_000; i++) {
    queue.push(i);
    queue.take();
  }
  expect(queue.recent().buffer.byteLength).toBe(sizeAtFirst);
  expect(queue.take()).toBeUndefined();
});
