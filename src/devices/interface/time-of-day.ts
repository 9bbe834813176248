import type { Clock } from "../clock.ts";

/** The registers in order: how many tenths of a second each counts in, and where it wraps. */
const FIELDS = [
  { tenths: 1, limit: 10 },
  { tenths: 10, limit: 60 },
  { tenths: 600, limit: 60 },
  { tenths: 36_000, limit: 24 },
] as const;
const TENTHS = 0;
const HOURS = 3;
const AFTERNOON = 0x80;
const ONE_O_CLOCK = FIELDS[HOURS].tenths;

const toBcd = (value: number): number => 16 * Math.floor(value / 10) + (value % 10);
const fromBcd = (byte: number): number => 10 * (byte >> 4) + (byte & 0x0f);

function fieldOf(time: number, field: number): number {
  const { tenths, limit } = FIELDS[field] ?? FIELDS[TENTHS];
  return Math.floor(time / tenths) % limit;
}

export interface TimeOfDayState {
  /** In tenths of a second. */
  time: number;
  /** The cycle at which it was that time, unless the clock is stopped. */
  since: number | undefined;
  /** What reads show, from a read of the hours to one of the tenths. */
  frozen: number | undefined;
}

const afterReset = (): TimeOfDayState => ({ time: ONE_O_CLOCK, since: undefined, frozen: undefined });

/** The CIA's twelve-hour clock, in BCD. Writing the hours stops it, and writing the tenths starts it. */
export class TimeOfDay {
  private state = afterReset();

  constructor(
    private readonly clock: Clock,
    private readonly cyclesPerSecond: number,
  ) {}

  read(field: number): number {
    const time = this.state.frozen ?? this.time;
    if (field === HOURS) this.state.frozen = time;
    if (field === TENTHS) this.state.frozen = undefined;
    const value = fieldOf(time, field);
    return field === HOURS ? toBcd(value % 12 || 12) | (value >= 12 ? AFTERNOON : 0) : toBcd(value);
  }

  write(field: number, byte: number): void {
    const { state, time } = this;
    const value = field === HOURS ? (fromBcd(byte & 0x1f) % 12) + (byte & AFTERNOON ? 12 : 0) : fromBcd(byte);
    const running = field === TENTHS || (field !== HOURS && state.since !== undefined);
    state.time = time + (value - fieldOf(time, field)) * (FIELDS[field]?.tenths ?? 0);
    state.since = running ? this.clock.cycles : undefined;
  }

  reset(): void {
    this.state = afterReset();
  }

  snapshot(): TimeOfDayState {
    return { ...this.state };
  }

  restore(state: TimeOfDayState): void {
    this.state = { ...state };
  }

  private get time(): number {
    const { time, since } = this.state;
    return since === undefined ? time : time + Math.floor((10 * (this.clock.cycles - since)) / this.cyclesPerSecond);
  }
}
