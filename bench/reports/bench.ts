import type { Browser } from "@playwright/test";
import type { PeerName } from "../bundles.ts";
import type { Host } from "../hosts.ts";

/** What the reports have to work with. */
export interface Bench {
  node: Host;
  /** Node, and a browser's worker if there is a browser. */
  hosts: Host[];
  browser: Browser | undefined;
  peers: PeerName[];
  peersFolder: string;
  scratch: string;
  /** How long each core is timed on each workload, and how long the memory is watched. */
  seconds: { speed: number; memory: number };
}
