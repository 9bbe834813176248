import { RESULT } from "../devices/registers.ts";
import type { Board } from "../machines/board.ts";
import type { CharacterSet } from "../machines/machine.ts";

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

/** For the moment at which the ROM says `ended`: its message is then the last line printed. */
export function readEnding({ hostPort, printer }: Board, characters: CharacterSet): Ending {
  const reason = REASONS.get(hostPort.result) ?? "error";
  const printed = reason === "finished" ? "" : characters.transcribe(printer.recent());
  return { reason, line: hostPort.line, message: printed.slice(printed.lastIndexOf("\n") + 1) };
}
