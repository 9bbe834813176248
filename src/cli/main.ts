/** The `typein` command. */
import { version } from "../../package.json";
import { EXIT_CODES } from "./exit-codes.ts";
import { Failure, OutputClosed } from "./failure.ts";
import { HELP, parseRequest } from "./options.ts";
import { run } from "./run.ts";
import { print, warn } from "./stdio.ts";

async function main(args: string[]): Promise<number> {
  try {
    const request = parseRequest(args);
    if (request.command === "run") return EXIT_CODES[await run(request)];
    if (request.command === "check") return await (await import("./check.ts")).check(request);
    if (request.command === "convert") await (await import("./convert.ts")).convert(request);
    else if (request.command === "autoplay") await (await import("./autoplay/command.ts")).autoplay(request);
    else print(request.command === "help" ? HELP : `${version}\n`);
    return EXIT_CODES.ready;
  } catch (error) {
    if (error instanceof OutputClosed) return EXIT_CODES.outputClosed;
    if (!(error instanceof Failure)) throw error;
    warn(`typein: ${error.message}`);
    return EXIT_CODES.failure;
  }
}

main(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
