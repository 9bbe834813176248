import { posix } from "node:path";
import type { Routine } from "./profiler.ts";

const count = (value: number, width: number): string => Math.round(value).toLocaleString("en-US").padStart(width);

function cyclesBy(routines: readonly Routine[], groupOf: (routine: Routine) => string): [string, number][] {
  const groups = new Map<string, number>();
  for (const routine of routines) groups.set(groupOf(routine), (groups.get(groupOf(routine)) ?? 0) + routine.cycles);
  return [...groups].sort(([, a], [, b]) => b - a);
}

const folderOf = ({ file }: Routine): string => (file.includes("/") ? `${posix.dirname(file)}/` : file);

/** A profile as text: by folder, then the `top` files and the `top` routines. */
export function profileTable(routines: readonly Routine[], top = 25): string {
  const total = routines.reduce((sum, { cycles }) => sum + cycles, 0);
  const share = (cycles: number): string => `${count(cycles, 14)} ${((100 * cycles) / total).toFixed(1).padStart(5)}%`;
  const heading = `${"cycles".padStart(14)}  share`;
  const groupRow = ([name, cycles]: [string, number]): string => `${share(cycles)}  ${name}`;
  const routineRow = ({ name, file, cycles, calls }: Routine): string => {
    const usage = calls > 0 ? count(calls, 12) + count(cycles / calls, 9) : " ".repeat(21);
    return `${share(cycles)}${usage}  ${name === file ? name : `${name.padEnd(26)} ${file}`}`;
  };
  const files = cyclesBy(routines, ({ file }) => file);
  return [
    [`${heading}  folder`, ...cyclesBy(routines, folderOf).map(groupRow)],
    [`${heading}  file`, ...files.slice(0, top).map(groupRow)],
    [`${heading}${"calls".padStart(12)}${"each".padStart(9)}  routine`, ...routines.slice(0, top).map(routineRow)],
  ]
    .map((rows) => `${rows.join("\n")}\n`)
    .join("\n");
}
