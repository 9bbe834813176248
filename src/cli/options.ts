import { parseArgs } from "node:util";
import { LARGEST_SEED, OFFERS, offerOf } from "../session/index.ts";
import { Failure } from "./failure.ts";

const DEFAULT_GAMES = 1000;
const MOST_GAMES = 1_000_000_000;
const MOST_THREADS = 256;
const MACHINE_NAMES = OFFERS.map(({ name }) => name).join(", ");

export const HELP = `Usage: typein run FILE [options]
       typein check FILE [--machine NAME] [--ram SIZE] [--program NAME] [--json]
       typein convert FILE OUT [--machine NAME] [--ram SIZE] [--program NAME]
       typein autoplay FILE [--games N] [--seed N] [--strategy NAME] [--json]

run types the BASIC program in FILE into a 6502 microcomputer, and runs it.
At a terminal you play it, and Ctrl-C is Break. Through pipes, each line of
standard input is one answer, and standard output is what the program printed.

check says what is wrong with the program, without running it, and exits with
1 if it finds an error.

convert writes the program to OUT as text (.bas, .txt), .prg or .d64.

autoplay plays the game of Hamurabi in FILE many times, and counts the endings.

FILE is a text listing, or a .prg, .p00, .t64, .d64, .tap or .p file.

Options:
  --machine NAME   ${MACHINE_NAMES}; without it, FILE decides
  --ram SIZE       a memory expansion for the vic20: 3k, 8k or 16k
  --program NAME   which program of a disk or a tape; without it, the first
  --seed N         seed RND, so that a game can be repeated (0 to ${LARGEST_SEED})
  --max-cycles N   stop after N cycles of the 6502
  --report FILE    write how the run ended, and its cycles, as JSON
  --games N        autoplay: how many games; ${DEFAULT_GAMES} without it
  --strategy NAME  autoplay: steward (the default) or article
  --threads N      autoplay: how many threads; without it, one for each core
  --json           check, autoplay: print the findings or the counts as JSON
  -h, --help       show this help
  -v, --version    show the version

Exit codes:
  0    the program finished
  1    BASIC stopped with an error
  2    bad usage, or FILE cannot be read as a program
  3    the program waits, and standard input is used up
  4    --max-cycles was reached
  130  Break was pressed
  141  standard output was closed
`;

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
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

/** What each command takes, besides the options of a `Source`. */
const OWN_FLAGS: Record<string, readonly (keyof typeof FLAGS)[]> = {
  run: ["seed", "max-cycles", "report"],
  check: ["json"],
  convert: [],
  autoplay: ["seed", "games", "strategy", "threads", "json"],
};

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

type Request =
  | { command: "help" }
  | { command: "version" }
  | ({ command: "run" } & RunOptions)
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
    if (FLAGS[name as keyof typeof FLAGS].type === "string" && lacksValue) throw misuse(`${rawName} needs a value`);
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
  for (const [owner, owned] of Object.entries(OWN_FLAGS)) {
    const stray = owned.find((flag) => flags.has(flag) && !OWN_FLAGS[command]?.includes(flag));
    if (stray) throw misuse(`--${stray} is for ${owner}, not ${command}`);
  }
}

function runOptions(operands: readonly string[], flags: Flags): RunOptions {
  return {
    ...sourceOf(onlyFile("run", operands), flags),
    seed: seedOf(flags),
    maxCycles: wholeNumber("max-cycles", flags.get("max-cycles"), Number.MAX_SAFE_INTEGER) ?? Number.POSITIVE_INFINITY,
    report: flags.get("report"),
  };
}

function convertOptions([file, output, extra]: readonly string[], flags: Flags): ConvertOptions {
  if (file === undefined || output === undefined) throw misuse("convert needs the FILE to read and the OUT to write");
  if (extra !== undefined) throw misuse(`convert takes FILE and OUT, but "${extra}" follows "${output}"`);
  return { ...sourceOf(file, flags), output };
}

function autoplayOptions(operands: readonly string[], flags: Flags): AutoplayOptions {
  return {
    ...sourceOf(onlyFile("autoplay", operands), flags),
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
  if (command === "run") return { command, ...runOptions(operands, flags) };
  if (command === "check") return { command, ...sourceOf(onlyFile(command, operands), flags), json: flags.has("json") };
  if (command === "convert") return { command, ...convertOptions(operands, flags) };
  if (command === "autoplay") return { command, ...autoplayOptions(operands, flags) };
  if (command === undefined) throw misuse('no command was given: try "typein run FILE"');
  throw misuse(`there is no command "${command}": try "typein run FILE"`);
}
