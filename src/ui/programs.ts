/** The site's own programs, in `public/programs`. */

export interface OurProgram {
  readonly title: string;
  readonly about: string;
  readonly machine: string;
  readonly url: string;
}

const program = (file: string, machine: string, title: string, about: string): OurProgram => ({
  title,
  about,
  machine,
  url: `programs/${file}.bas`,
});

/** Those that the autoplayer knows. The first is for any machine that has none of its own. */
export const HAMURABIS = [
  program("hamurabi", "teletype", "Hamurabi", "Rule a city of Sumer for ten years"),
  program("hamurabi-apple1", "apple1", "Hamurabi", "The same, in Integer BASIC"),
] as const;

export const PROGRAMS: readonly OurProgram[] = [
  program("balloon", "teletype", "Balloon", "Cross the Channel on the wind"),
  ...HAMURABIS,
  program("old-west", "c64", "Old West", "An adventure in two-word commands"),
  program("ceres", "zx81", "Ceres", "Govern a mining colony"),
];
