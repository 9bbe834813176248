/** The worker's entry: one machine, behind comlink. */
import { expose } from "comlink";
import { DEFAULT_MACHINE, Session } from "../session/index.ts";
import { Intake } from "./intake.ts";
import { Operator } from "./operator.ts";
import { Runner } from "./runner.ts";

const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

/** The page gives its seed as the worker's name, so that the machine can start before any message comes. */
const nextSeed = self.name ? () => Number(self.name) : randomSeed;
const operator = new Operator(new Session(DEFAULT_MACHINE, { seed: nextSeed() }), nextSeed);
const intake = new Intake(operator, DEFAULT_MACHINE.characters);
const runner = new Runner(operator);

/** Every control may give a resting machine something to do. */
function control<Arguments extends unknown[], Result>(owner: object, method: (...args: Arguments) => Result) {
  return (...args: Arguments): Result => {
    runner.wake();
    try {
      return method.apply(owner, args);
    } catch (error) {
      reportError(error); // as the worker's own failure, since few callers wait for an answer
      throw error;
    }
  };
}

const controls = {
  type: control(intake, intake.type),
  paste: control(intake, intake.paste),
  loadText: control(intake, intake.loadText),
  loadFile: control(intake, intake.loadFile),
  cancel: control(operator, operator.cancel),
  run: control(operator, operator.run),
  pressBreak: control(operator, operator.pressBreak),
  reset: control(operator, operator.reset),
  undo: control(operator, operator.undo),
  nextUpdate: () => runner.nextUpdate(),
};

export type Controls = typeof controls;

expose(controls);
