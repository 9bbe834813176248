import interpreterBytes from "virtual:interpreter";
import starterBytes from "virtual:starter";

/** The interpreter as the build emitted it, for `new Cpu(interpreter, board)`. */
export const interpreter = new WebAssembly.Module(interpreterBytes);

/** For `CoreOptions.starter`. */
export const starter = new WebAssembly.Module(starterBytes);
