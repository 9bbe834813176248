import type { Interest, Sight } from "../../worker/index.ts";

/** What one tab of the panel shows. */
export interface View {
  readonly title: string;
  readonly root: HTMLElement;
  /** What it needs from the worker. */
  readonly interest: Interest;
  show(sight: Sight): void;
}
