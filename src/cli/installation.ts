import { realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";

/** The command's own file, past any link that npm made to it. */
export const commandFile = (): string => realpathSync(process.argv[1] ?? "");

/** Where the build put something, counted from the command. */
export const installed = (path: string): string => resolve(dirname(commandFile()), path);
