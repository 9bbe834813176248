/** The `typein` command. Only `run` is loaded outright, so that the others cost it nothing. */
import { version } from "../../package.json";
import { EXIT_CODES } from "./exit-codes.ts";
import { Failure, OutputClosed } from "./failure.ts";
import { listGames } from "./games.ts";
import { HELP } from "./help.ts";
import { parseRequest, type Request } from "./options.ts";
import { run } from "./run.ts";
import { print, STDERR, warn, writeAll } from "./stdio.ts";

async function perform(request: Request): Promise<number> {
  switch (request.command) {
    case "run":
      return EXIT_CODES[await run(request)];
    case "check":
      return (await import("./check.ts")).check(request);
    case "convert":
      await (await import("./convert.ts")).convert(request);
      break;
    case "autoplay":
      await (await import("./autoplay/command.ts")).autoplay(request);
      break;
    case "serve":
      await (await import("./serve.ts")).serve(request);
      break;
    case "list":
      print(listGames());
      break;
    case "help":
      print(HELP);
      break;
    case "version":
      print(`${version}\n`);
  }
  return EXIT_CODES.ready;
}

async function main(args: string[]): Promise<number> {
  try {
    return await perform(parseRequest(args));
  } catch (error) {
    if (error instanceof OutputClosed) return EXIT_CODES.outputClosed;
    if (error instanceof Failure) {
      warn(`typein: ${error.message}`);
      return EXIT_CODES.failure;
    }
    // Left to Node it would exit with 1, and pass for an error in the BASIC program.
    writeAll(STDERR, `typein: a fault in typein itself. ${error instanceof Error ? error.stack : error}\n`);
    return EXIT_CODES.fault;
  }
}

main(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
