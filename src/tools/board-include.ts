import {
  ATTENTION,
  DRIVE,
  DRIVE_COMMAND,
  DRIVE_FAULT,
  FILE_KIND,
  HOST_PORT,
  JOURNAL,
  KEYBOARD,
  PACE,
  PACER,
  PRINTER,
  RESULT,
  STATE,
  TRACER,
} from "../devices/registers.ts";
import { SYSTEM_MAP } from "../machines/system-map.ts";

const upperSnake = (name: string): string => name.replace(/[A-Z]/g, "_$&").toUpperCase();

function constants(prefix: string, table: Readonly<Record<string, number>>, base = 0): string[] {
  return Object.entries(table).map(([name, value]) => `${prefix}_${upperSnake(name)} = ${base + value}`);
}

/** The text of `board.inc`: the host's addresses and codes, as ca65 constants. */
export function boardInclude(): string {
  return [
    ...constants("MAP", SYSTEM_MAP),
    ...constants("HOST", HOST_PORT, SYSTEM_MAP.hostPort),
    ...constants("KEYBOARD", KEYBOARD, SYSTEM_MAP.keyboard),
    ...constants("PRINTER", PRINTER, SYSTEM_MAP.printer),
    ...constants("PACER", PACER, SYSTEM_MAP.pacer),
    ...constants("DRIVE", DRIVE, SYSTEM_MAP.drive),
    ...constants("COMMAND", DRIVE_COMMAND),
    ...constants("DRIVE_FAULT", DRIVE_FAULT),
    ...constants("FILE", FILE_KIND),
    ...constants("TRACER", TRACER, SYSTEM_MAP.tracer),
    ...constants("JOURNAL", JOURNAL, SYSTEM_MAP.journal),
    ...constants("PACE", PACE),
    ...constants("STATE", STATE),
    ...constants("RESULT", RESULT),
    ...constants("ATTENTION", ATTENTION),
    "",
  ].join("\n");
}
