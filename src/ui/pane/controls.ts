import { element } from "../dom.ts";

export const button = (label: string, onclick: () => void, title = ""): HTMLButtonElement =>
  element("button", { type: "button", className: "link", title, onclick }, label);

/** The checker speaks in clauses. */
export const sentence = (clause: string): string =>
  clause.charAt(0).toUpperCase() + clause.slice(1) + (/[.?!]$/.test(clause) ? "" : ".");
