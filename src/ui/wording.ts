/** What the page says. */
import type { LoadReport } from "../worker/index.ts";
import type { Notice } from "./notices.ts";

const count = (number: number, noun: string) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

const UNDO_HINT = "Undo brings back what was here.";

export function loaded({ linesTyped, refusals, notes, displaced, running }: LoadReport): Notice | undefined {
  const details = [...notes, ...refusals]
    .sort((a, b) => a.fileLine - b.fileLine)
    .map(({ fileLine, message }) => `Line ${fileLine} of the text: ${message}`);
  if (running && !displaced && details.length === 0) return undefined;

  const sentences = [
    `${count(linesTyped - refusals.length, "line")} typed in.`,
    refusals.length > 0 && `The machine refused ${count(refusals.length, "other")}.`,
    !running && "Press Run.",
    displaced && UNDO_HINT,
  ];
  const kind = refusals.length > 0 ? "problem" : notes.length > 0 ? "lasting" : "passing";
  return { kind, details, message: sentences.filter(Boolean).join(" ") };
}

export const wasReset: Notice = { kind: "passing", message: `An empty machine. ${UNDO_HINT}` };

export const typedAsAnswers = (loadInstead: () => void): Notice => ({
  kind: "lasting",
  message: "The program was asking a question, so that listing was typed as its answer.",
  action: { label: "Load it instead", perform: loadInstead },
});

export const changed = (complaints: readonly string[]): Notice => ({
  kind: "lasting",
  message: "Some characters could not be typed as they were.",
  details: complaints,
});

export const textNotLoaded = (cause: string, typeAnyway: (() => void) | undefined): Notice => ({
  kind: "problem",
  message: `That text was not loaded. ${cause}`,
  action: typeAnyway && { label: "Type it anyway", perform: typeAnyway },
});

export const fileNotLoaded = (name: string, cause: string): Notice => ({
  kind: "problem",
  message: `${name} was not loaded. ${cause}`,
});

export const oneFileAtATime: Notice = {
  kind: "problem",
  message: "Nothing was loaded. The machine holds one program, so give it one file at a time.",
};

export const badSeed: Notice = {
  kind: "problem",
  message: "The seed in this address is not a whole number from 0 to 4294967295, so a random one is in use.",
};

export const jammed = (cause: string, reset: () => void): Notice => ({
  kind: "problem",
  message: "The 6502 has jammed, and only a reset will start it again.",
  details: [cause],
  action: { label: "Reset", perform: reset },
});

export const failed = (cause: string): Notice => ({
  kind: "problem",
  message: "The machine has stopped working. Copy what you need from the screen, then reload the page.",
  details: [cause],
  action: { label: "Reload", perform: () => location.reload() },
});
