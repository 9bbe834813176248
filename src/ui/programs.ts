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
  program("blackbox", "teletype", "Blackbox", "Fire rays into a box to find its atoms"),
  program("convoy", "teletype", "Convoy", "Track a cargo ship by sound and torpedo it"),
  program("geowar", "teletype", "Geowar", "Narrow down five bases' bearings and fire"),
  program("grand-prix", "teletype", "Grand Prix", "Brake as late as you dare for four curves"),
  program("icbm", "teletype", "ICBM", "Steer by compass into three warheads"),
  program("seabattle", "teletype", "Seabattle", "Command a submarine against a fleet"),
];
