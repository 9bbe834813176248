/** White noise as a function of time: the byte at any step, without passing through the steps before it. */
export function noiseAt(step: number): number {
  let bits = Math.imul(step + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits >>> 24;
}
