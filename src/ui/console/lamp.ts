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
}
