import { parseArgs } from "node:util";
import { LARGEST_SEED, offerOf } from "../session/index.ts";
import { Failure } from "./failure.ts";
import { findGame } from "./games.ts";
import { DEFAULT_GAMES, DEFAULT_PORT, MACHINE_NAMES } from "./help.ts";

const MOST_GAMES = 1_000_000_000;
const MOST_THREADS = 256;
const HIGHEST_PORT = 65535;
const WAYS_IN = 'try "typein run FILE", "typein play" or "typein serve"';

const FLAGS = {
  machine: { type: "string" },
  ram: { type: "string" },
  program: { type: "string" },
  seed: { type: "string" },
  "max-cycles": { type: "string" },
  report: { type: "string" },
  games: { type: "string" },
  strategy: { type: "string" },
  threads: { type: "string" },
  json: { type: "boolean" },
  port: { type: "string" },
  "no-open": { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

const SOURCE_FLAGS = ["machine", "ram", "program"] as const;
const RUN_FLAGS = [...SOURCE_FLAGS, "seed", "max-cycles", "report"] as const;

/** What each command takes. */
const OWN_FLAGS: Record<string, readonly string[]> = {
  run: RUN_FLAGS,
  play: RUN_FLAGS,
  serve: ["port", "no-open"],
  check: [...SOURCE_FLAGS, "json"],
  convert: SOURCE_FLAGS,
  autoplay: [...SOURCE_FLAGS, "seed", "games", "strategy", "threads", "json"],
} satisfies Record<string, readonly (keyof typeof FLAGS)[]>;

/** Where a program comes from, and the user's choices, which the file decides if they are missing. */
export interface Source {
  readonly file: string;
  readonly machine: string | undefined;
  readonly ram: string | undefined;
  readonly program: string | undefined;
}

export interface RunOptions extends Source {
  readonly seed: number;
  readonly maxCycles: number;
  readonly report: string | undefined;
}

export interface CheckOptions extends Source {
  readonly json: boolean;
}

export interface ConvertOptions extends Source {
  readonly output: string;
}

export interface AutoplayOptions extends Source {
  readonly games: number;
  readonly seed: number;
  readonly strategy: string | undefined;
  readonly threads: number | undefined;
  readonly json: boolean;
}

export interface ServeOptions {
  readonly port: number;
  readonly opens: boolean;
}

export type Request =
  | { command: "list" }
  | { command: "help" }
  | { command: "version" }
  | ({ command: "run" } & RunOptions)
  | ({ command: "serve" } & ServeOptions)
  | ({ command: "check" } & CheckOptions)
  | ({ command: "convert" } & ConvertOptions)
  | ({ command: "autoplay" } & AutoplayOptions);

type Flags = ReadonlyMap<string, string | undefined>;

const misuse = (problem: string): Failure => new Failure(`${problem}. See "typein --help".`);

/** Parses leniently and checks by hand, because `parseArgs` words its own complaints for programmers. */
function parseFlags(args: string[]) {
  const { tokens, positionals } = parseArgs({ args, options: FLAGS, strict: false, tokens: true });
  const flags = new Map<string, string | undefined>();
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(FLAGS, name)) throw misuse(`there is no option ${rawName}`);
    const lacksValue = !value || (!inlineValue && value.startsWith("--"));
    const takesValue = FLAGS[name as keyof typeof FLAGS].type === "string";
    if (takesValue && lacksValue) throw misuse(`${rawName} needs a value`);
    if (!takesValue && inlineValue) throw misuse(`${rawName} takes no value`);
    flags.set(name, value);
  }
  return { flags, positionals };
}

function wholeNumber(flag: string, text: string | undefined, largest: number, least = 0): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= largest) return Number(text);
  throw misuse(`--${flag} takes a whole number from ${least} to ${largest}, not "${text}"`);
}

function machineNamed(name: string | undefined): string | undefined {
  if (name === undefined) return undefined;
  const machine = offerOf(name.toLowerCase());
  if (!machine) throw new Failure(`there is no machine "${name}". This version has: ${MACHINE_NAMES}.`);
  return machine.name;
}

const sourceOf = (file: string, flags: Flags): Source => ({
  file,
  machine: machineNamed(flags.get("machine")),
  ram: flags.get("ram")?.toLowerCase(),
  program: flags.get("program"),
});

const seedOf = (flags: Flags): number =>
  wholeNumber("seed", flags.get("seed"), LARGEST_SEED) ?? Math.ceil(Math.random() * LARGEST_SEED);

function onlyFile(command: string, [file, extra]: readonly string[]): string {
  if (file === undefined) throw misuse(`${command} needs the FILE that holds the listing`);
  if (extra !== undefined) throw misuse(`${command} takes one FILE, but "${extra}" follows "${file}"`);
  return file;
}

function refuseStrayFlags(command: string, flags: Flags): void {
  const stray = [...flags.keys()].find((flag) => !OWN_FLAGS[command]?.includes(flag));
  if (stray === undefined) return;
  const owner = Object.keys(OWN_FLAGS).find((each) => OWN_FLAGS[each]?.includes(stray));
  throw misuse(`--${stray} is for ${owner}, not ${command}`);
}

function runOptions(file: string, flags: Flags): RunOptions {
  return {
    ...sourceOf(file, flags),
    seed: seedOf(flags),
    maxCycles: wholeNumber("max-cycles", flags.get("max-cycles"), Number.MAX_SAFE_INTEGER) ?? Number.POSITIVE_INFINITY,
    report: flags.get("report"),
  };
}

function playRequest([game, extra]: readonly string[], flags: Flags): Request {
  if (game === undefined) return { command: "list" };
  if (extra !== undefined) throw misuse(`play takes one GAME, but "${extra}" follows "${game}"`);
  const { file, machine } = findGame(game);
  return { command: "run", ...runOptions(file, new Map([["machine", machine], ...flags])) };
}

function serveOptions([extra]: readonly string[], flags: Flags): ServeOptions {
  if (extra !== undefined) throw misuse(`serve takes no file: drop "${extra}" on the page once it is open`);
  return { port: wholeNumber("port", flags.get("port"), HIGHEST_PORT) ?? DEFAULT_PORT, opens: !flags.has("no-open") };
}

function convertOptions([file, output, extra]: readonly string[], flags: Flags): ConvertOptions {
  if (file === undefined || output === undefined) throw misuse("convert needs the FILE to read and the OUT to write");
  if (extra !== undefined) throw misuse(`convert takes FILE and OUT, but "${extra}" follows "${output}"`);
  return { ...sourceOf(file, flags), output };
}

function autoplayOptions(operands: readonly string[], flags: Flags): AutoplayOptions {
  return {
    ...sourceOf(operands.length > 0 ? onlyFile("autoplay", operands) : findGame("hamurabi").file, flags),
    games: wholeNumber("games", flags.get("games"), MOST_GAMES, 1) ?? DEFAULT_GAMES,
    seed: seedOf(flags),
    strategy: flags.get("strategy"),
    threads: wholeNumber("threads", flags.get("threads"), MOST_THREADS, 1),
    json: flags.has("json"),
  };
}

export function parseRequest(args: string[]): Request {
  const { flags, positionals } = parseFlags(args);
  const [command, ...operands] = positionals;
  if (flags.has("help") || command === "help") return { command: "help" };
  if (flags.has("version")) return { command: "version" };
  if (command !== undefined && Object.hasOwn(OWN_FLAGS, command)) refuseStrayFlags(command, flags);
  if (command === "run" && operands.length === 0) throw misuse('run needs the FILE to run: "typein play" has ours');
  if (command === "run") return { command, ...runOptions(onlyFile(command, operands), flags) };
  if (command === "play") return playRequest(operands, flags);
  if (command === "serve") return { command, ...serveOptions(operands, flags) };
  if (command === "check") return { command, ...sourceOf(onlyFile(command, operands), flags), json: flags.has("json") };
  if (command === "convert") return { command, ...convertOptions(operands, flags) };
  if (command === "autoplay") return { command, ...autoplayOptions(operands, flags) };
  if (command === undefined) throw misuse(`no command was given: ${WAYS_IN}`);
  throw misuse(`there is no command "${command}": ${WAYS_IN}`);
}
