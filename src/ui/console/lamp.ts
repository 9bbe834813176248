import type { Update } from "../../worker/index.ts";
import { find } from "../dom.ts";

const LABELS = {
  prompt: "Ready",
  ended: "Ready",
  running: "Running",
  input: "Asking",
  key: "Asking",
  full: "Asking",
  paused: "Paused",
  typing: "Typing",
  failed: "Halted",
} as const;

/** Screen readers are told only of a state that lasts, since every answer sets a program running for a moment. */
const LASTING_MS = 700;
/** A panel or a notice tells of the others. */
const SPOKEN: readonly string[] = [LABELS.prompt, LABELS.running, LABELS.input];
let spoken: string = LABELS.prompt;
let speaking: number | undefined;

export type Activity = keyof typeof LABELS;

export function activityOf({ jam, isHalted, progress, phase }: Update): Activity {
  if (jam !== undefined) return "failed";
  if (isHalted) return "paused";
  return progress === undefined ? phase : "typing";
}

export function lightLamp(activity: Activity): void {
  const lamp = find("#lamp", HTMLElement);
  if (lamp.dataset.activity === activity) return;
  lamp.dataset.activity = activity;
  lamp.textContent = LABELS[activity];
  clearTimeout(speaking);
  speaking = window.setTimeout(() => speak(LABELS[activity]), LASTING_MS);
}

function speak(label: string): void {
  if (label !== spoken) find("#activity", HTMLElement).textContent = SPOKEN.includes(label) ? label : "";
  spoken = label;
}
