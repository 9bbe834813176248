/** The site's own programs, in `public/programs`. Each has a drawing of the same name in `src/ui/shelf/pictures`. */

export interface Program {
  readonly title: string;
  /** One line on how it is played. */
  readonly about: string;
  readonly machine: string;
  readonly url: string;
}

export interface OurProgram extends Program {
  readonly name: string;
}

const program = (name: string, machine: string, title: string, about: string): OurProgram => ({
  name,
  title,
  about,
  machine,
  url: `programs/${name}.bas`,
});

/** Those that the autoplayer knows. The first is for any machine that has none of its own. */
export const HAMURABIS = [
  program("hamurabi", "teletype", "Hamurabi", "Trade land, feed your city and sow for ten years."),
  program("hamurabi-apple1", "apple1", "Hamurabi", "Trade, feed and sow again, in Integer BASIC."),
] as const;

/** The easiest to pick up come first. */
export const PROGRAMS: readonly OurProgram[] = [
  program("balloon", "teletype", "Balloon", "Pick a height each hour, and ride its wind to France."),
  HAMURABIS[0],
  program("old-west", "c64", "Old West", "Catch an outlaw with two-word commands: READ POSTER."),
  program("ceres", "zx81", "Ceres", "Sell ore, buy mines and food, and keep the crew from mutiny."),
  program("grand-prix", "teletype", "Grand Prix", "Set the pedal, and brake as late as you dare for each curve."),
  program("blackbox", "teletype", "Blackbox", "Fire rays into a box, and work out where its atoms hide."),
  program("icbm", "teletype", "ICBM", "Give compass headings to steer a missile into three warheads."),
  program("convoy", "teletype", "Convoy", "Track a cargo ship by its sound, and torpedo it twice."),
  program("geowar", "teletype", "Geowar", "Narrow down the bearings of five bases in twelve shots."),
  program("seabattle", "teletype", "Seabattle", "Sweep with sonar, close in, and sink a fleet with torpedoes."),
  HAMURABIS[1],
];
