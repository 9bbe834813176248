import { LARGEST_SEED, OFFERS } from "../session/index.ts";

export const DEFAULT_GAMES = 1000;
export const DEFAULT_PORT = 6502;
export const MACHINE_NAMES = OFFERS.map(({ name }) => name).join(", ");

export const HELP = `Usage: typein run FILE [options]     type a BASIC program into a 6502, and run it
       typein play [GAME] [options]  run one of our own games, or list them
       typein serve [options]        open the page in your browser
       typein check FILE [options]   say what is wrong with a program
       typein convert FILE OUT       write it as .bas, .txt, .prg or .d64
       typein autoplay [FILE]        play Hamurabi many times; count the endings

FILE is a text listing, or a .prg, .p00, .t64, .d64, .tap or .p file.
At a terminal you play, and Ctrl-C is Break. Through pipes, each line of
standard input is one answer, and standard output is what the program printed.

Options for all but serve:
  --machine NAME   ${MACHINE_NAMES}
                   (without it, the program decides)
  --ram SIZE       a memory expansion for the vic20: 3k, 8k or 16k
  --program NAME   which program of a disk or a tape; without it, the first

For run and play:
  --seed N         seed RND, so that a game can be repeated (0 to ${LARGEST_SEED})
  --max-cycles N   stop after N cycles of the 6502
  --report FILE    write how the run ended, and its cycles, as JSON

For serve:
  --port N         ${DEFAULT_PORT} without it; 0 takes any that is free
  --no-open        only print the address

For check:
  --json           print the findings as JSON

For autoplay:
  --games N        how many games; ${DEFAULT_GAMES} without it
  --seed N         the first game's seed
  --strategy NAME  steward (the default) or article
  --threads N      how many threads; without it, one for each core
  --json           print the counts as JSON

  -h, --help       show this help
  -v, --version    show the version

Exit codes:
  0    the program finished
  1    BASIC stopped with an error, or check found one
  2    bad usage, or FILE cannot be read as a program
  3    the program waits, and standard input is used up
  4    --max-cycles was reached
  70   a fault in typein itself
  130  Break was pressed
  141  standard output was closed
`;
