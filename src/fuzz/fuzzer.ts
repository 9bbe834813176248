import { Dice } from "./dice.ts";
import { KINDS, type Kind } from "./kinds.ts";
import { Rig, Tally } from "./rig.ts";
import { shrunk } from "./shrink.ts";
import { Fault, type Step, show } from "./steps.ts";
import { TARGETS, type Target } from "./targets.ts";
import { Writer } from "./writing.ts";

/** With a case's number, these settle all of it. Without a machine or a kind, chance picks one for each case. */
export interface Plan {
  readonly seed: number;
  readonly machine?: string;
  readonly kind?: Kind;
}

export interface Case {
  readonly number: number;
  readonly target: Target;
  readonly kind: Kind;
  readonly steps: readonly Step[];
}

const KINDS_BY_SHARE = Object.entries(KINDS).flatMap(([kind, { share }]) => new Array<Kind>(share).fill(kind as Kind));

/** Faults that differ only in an address or a listing are alike. */
export const sortOf = (fault: string): string => fault.replace(/\n.*/s, "").replace(/\$\w+/g, "$");

export class Fuzzer {
  readonly tally = new Tally();
  readonly #rigs = new Map<Target, Rig>();

  constructor(private readonly plan: Plan) {}

  async write(number: number): Promise<Case> {
    const dice = new Dice(this.plan.seed, number);
    const byChance = { machine: dice.pick([...TARGETS.keys()]), kind: dice.pick(KINDS_BY_SHARE) };
    const { machine = byChance.machine, kind = byChance.kind } = this.plan;
    const target = dice.pick(TARGETS.get(machine) ?? []);
    return { number, target, kind, steps: await KINDS[kind].write(new Writer(target, dice)) };
  }

  /** What goes wrong, if anything. */
  async play({ target, steps }: Pick<Case, "target" | "steps">): Promise<string | undefined> {
    const rig = this.#rigs.get(target) ?? new Rig(target, this.tally);
    this.#rigs.set(target, rig);
    try {
      await rig.play(steps);
      return undefined;
    } catch (error) {
      return error instanceof Fault ? error.message : `The host threw ${error instanceof Error ? error.stack : error}`;
    }
  }

  /** A failed case at its shortest, and how to play it again. */
  async describe({ number, target, kind, steps }: Case, fault: string): Promise<string> {
    const least = await shrunk(
      steps,
      async (fewer) => sortOf((await this.play({ target, steps: fewer })) ?? "") === sortOf(fault),
    );
    const { machine, expansion = "" } = target;
    return [
      `${machine.name} ${expansion}: ${await this.play({ target, steps: least })}`,
      ...least.map((step) => `  ${show(step)}`),
      `  npm run fuzz -- --seed ${this.plan.seed} --machine ${machine.name} --kind ${kind} --case ${number}`,
    ].join("\n");
  }
}
