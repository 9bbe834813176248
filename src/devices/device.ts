/** A chip or port on the bus. It knows no other device, and allocates nothing on an access. */
export interface Device<State = unknown> {
  read(register: number): number;
  write(register: number, value: number): void;
  /** Plain data that shares nothing with the device. */
  snapshot(): State;
  restore(state: State): void;
}

/** What a read gives where nothing answers. */
export const OPEN_BUS = 0;
