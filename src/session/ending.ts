import { RESULT } from "../devices/registers.ts";
import type { Board } from "../machines/board.ts";
import type { Machine } from "../machines/machine.ts";

/** How a command, such as `RUN`, came to its end. */
export interface Ending {
  /** `stopped` is by `STOP`, and `broken` by the Break key. */
  readonly reason: "finished" | "stopped" | "broken" | "error";
  /** The program line that it stopped in, if any. */
  readonly line: number | undefined;
  /** What the machine said about it, such as "?SYNTAX ERROR IN 10". Empty if it finished. */
  readonly message: string;
}

const REASONS = new Map<number, Ending["reason"]>([
  [RESULT.finished, "finished"],
  [RESULT.stopped, "stopped"],
  [RESULT.broken, "broken"],
]);

const lastLine = (printed: string): string => printed.slice(printed.lastIndexOf("\n") + 1);

/** For the moment at which the ROM says `ended`: its message is then the last thing printed. */
export function readEnding({ hostPort, printer }: Board, { characters, closingMessage = lastLine }: Machine): Ending {
  const reason = REASONS.get(hostPort.result) ?? "error";
  const printed = reason === "finished" ? "" : characters.transcribe(printer.recent());
  return { reason, line: hostPort.line, message: closingMessage(printed) };
}
