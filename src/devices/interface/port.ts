/** Eight pins, each an input or an output. */
export interface Port {
  data: number;
  /** A set bit makes its pin an output. */
  direction: number;
}

/** Nothing pulls any pin low. */
export const ALL_HIGH = 0xff;

export const allInputs = (): Port => ({ data: 0, direction: 0 });

/** What the chip itself puts on the pins. An input floats high. */
export const driven = ({ data, direction }: Port): number => (data | ~direction) & ALL_HIGH;

/** What the world outside does to a chip's two ports: a clear bit is a pin that it pulls low. */
export interface Pins {
  a?(drivenB: number): number;
  b?(drivenA: number): number;
}
