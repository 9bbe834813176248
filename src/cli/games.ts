/** Our own programs, by name. They have a command to themselves, so that none can ever hide a user's file. */
import { PROGRAMS } from "../programs/index.ts";
import { Failure } from "./failure.ts";
import { installed } from "./installation.ts";

/** In any letter case, with or without the extension. */
export const gameNamed = (wanted: string) =>
  PROGRAMS.find(({ name }) => name === wanted.toLowerCase().replace(/\.bas$/, ""));

export function findGame(wanted: string): { file: string; machine: string } {
  const game = gameNamed(wanted);
  if (game) return { file: installed(game.url), machine: game.machine };
  const names = PROGRAMS.map(({ name }) => name).join(", ");
  throw new Failure(`there is no game "${wanted}". Ours are: ${names}. For a file of yours, use "typein run".`);
}

export function listGames(): string {
  const width = Math.max(...PROGRAMS.map(({ name }) => name.length));
  const rows = PROGRAMS.map(({ name, about }) => `${name.padEnd(width)}  ${about}\n`);
  return `${rows.join("")}\nStart one with "typein play GAME". The listings are in ${installed("programs")}\n`;
}
