/** A run for a person: each key goes to the machine as it is pressed, and the machine echoes it. */
import { type End, endAt, runPastFullScreen, type Session } from "../session/index.ts";
import { forTerminal, withoutSequences } from "./terminal-text.ts";

const CTRL_C = "\x03";
const CTRL_D = "\x04";

/** Short enough for Break to feel instant while the terminal is flooded with output. */
const SLICE_CYCLES = 200_000;

/** A loop that only waits for a key naps often. It still polls many times faster than a period machine. */
const EMPTY_POLLS_PER_NAP = 32;
const NAP_MS = 10;

class Terminal {
  private wake = (): void => {};
  private breaks = 0;
  private inputEnded = false;
  private emptyPolls = 0;
  private midLine = false;

  constructor(private readonly session: Session) {}

  async play(maxCycles: number): Promise<End> {
    const { session } = this;
    for (;;) {
      const pause = runPastFullScreen(session, Math.min(SLICE_CYCLES, maxCycles - session.commandCycles));
      await this.show(forTerminal(session.takeOutput(), session.machine));
      const end = endAt(pause, session, maxCycles);
      if (end) return end;
      // The second Ctrl-C is for a machine that does not answer the first.
      if (this.breaks > 1) return "break";

      const lacksKey = (pause === "waiting" || pause === "polled") && session.pendingKeys === 0 && this.breaks === 0;
      if (lacksKey && this.inputEnded) return "input";
      if (lacksKey && pause === "waiting") await this.nextKey();
      else if (lacksKey && ++this.emptyPolls % EMPTY_POLLS_PER_NAP === 0) await this.nextKey(NAP_MS);
      else await new Promise(setImmediate);
    }
  }

  readonly onKeys = (keys: string): void => {
    for (const key of withoutSequences(keys.replaceAll("\r\n", "\r"))) {
      if (key === CTRL_C) this.onBreak();
      else if (key === CTRL_D) this.onEnd();
      else if (this.session.type(key) !== "") process.stdout.write("\x07");
    }
    this.wake();
  };

  readonly onBreak = (): void => {
    this.breaks++;
    this.session.pressBreak();
    this.wake();
  };

  readonly onEnd = (): void => {
    this.inputEnded = true;
    this.wake();
  };

  async endLine(): Promise<void> {
    if (this.midLine) await this.show("\n");
  }

  private async show(text: string): Promise<void> {
    if (text === "") return;
    this.midLine = !text.endsWith("\n");
    await new Promise((written) => process.stdout.write(text, written));
  }

  private nextKey(timeoutMs?: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = timeoutMs === undefined ? undefined : setTimeout(resolve, timeoutMs);
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}

/** Node puts the terminal back by itself after a crash or SIGTERM, but not after these. */
const OTHER_FATAL_SIGNALS = ["SIGHUP", "SIGQUIT"] as const;

function restoreAndDie(signal: NodeJS.Signals): void {
  process.stdin.setRawMode(false);
  process.kill(process.pid, signal);
}

export async function playAtTerminal(session: Session, maxCycles: number): Promise<End> {
  const terminal = new Terminal(session);
  const { stdin, stdout } = process;
  stdin.setRawMode(true).setEncoding("utf8");
  stdin.on("data", terminal.onKeys).on("end", terminal.onEnd).on("error", terminal.onEnd);
  stdout.on("error", terminal.onBreak);
  process.on("SIGINT", terminal.onBreak);
  for (const signal of OTHER_FATAL_SIGNALS) process.once(signal, restoreAndDie);
  try {
    return await terminal.play(maxCycles);
  } finally {
    await terminal.endLine();
    process.off("SIGINT", terminal.onBreak);
    stdin.setRawMode(false).pause();
  }
}
