/** Looks inside a session. `prompts.ts` is apart, since it runs from the start and all this is fetched on demand. */
export { Debugger, type Halt } from "./debugger.ts";
export { type ProcessorQuery, type ProcessorView, processorOf } from "./processor.ts";
export { type ArrayPage, type ShownVariable, variablesOf } from "./variables/index.ts";
