/** The measurements that need a machine. This file is bundled, and each call gets a new process or worker. */
import { gamesASecond } from "./autoplay.ts";
import { cyclesOf } from "./cycles.ts";
import { heapOver } from "./memory.ts";
import { basicSpeed, functionalSpeed } from "./speed.ts";

export const probes = { basicSpeed, cyclesOf, functionalSpeed, gamesASecond, heapOver };

export type Probes = typeof probes;
