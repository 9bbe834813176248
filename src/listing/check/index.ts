/** Advice on a listing, for people. Nothing here reaches a machine, and a run does not load it unless it fails. */
export { PROOFREADERS, proofreaderOf } from "../proofreaders/index.ts";
export { type CheckOptions, checkListing } from "./check.ts";
export { explainStop, type Stop } from "./explain.ts";
export type { Edit, Finding, Fix, Range } from "./finding.ts";
export { renumber } from "./renumber.ts";
export { subjectOf } from "./subject.ts";
