import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { builtCommand } from "../testing/command.ts";

/** Node cannot make a pseudo-terminal, but util-linux's `script` can. */
const hasScript = spawnSync("script", ["--version"], { encoding: "utf8" }).stdout?.includes("util-linux");

describe.runIf(hasScript)("at a terminal", () => {
  const { command, save, contentOf, converse } = builtCommand();

  /** The transcript ends with the exit code, once the terminal is found as it was. */
  function play(listing) {
    save("game.bas", listing);
    const run = `sh -c 'echo $$ > pid; exec "$@"' - "${process.execPath}" "${command}" run game.bas --report report.json`;
    const shell = `modes=$(stty -g); ${run}; code=$?; [ "$modes" = "$(stty -g)" ] && echo "exit $code"`;
    return converse("env", ["SHELL=/bin/sh", "script", "--quiet", "--command", shell, "/dev/null"]);
  }

  const screenOf = async ({ closed }) => (await closed).stdout.replaceAll("\r", "");

  test("the machine echoes each key as it comes, and rubs out", async () => {
    const game = play('10 INPUT "NAME";N$:PRINT "HELLO ";N$');
    await game.hear("NAME? ");
    game.say("ADX");
    await game.hear("ADX");
    game.say("\x7f\x1b[AA\r");
    expect(await screenOf(game)).toBe("NAME? ADX\b \bA\nHELLO ADA\nexit 0\n");
  });

  test("GET sees a key without Return", async () => {
    const game = play('10 PRINT "PRESS"\n20 GET A$:IF A$="" THEN 20\n30 PRINT ASC(A$)');
    await game.hear("PRESS");
    game.say("K");
    expect(await screenOf(game)).toBe("PRESS\n 75 \nexit 0\n");
  });

  test.each(["GOTO 20", "PRINT 1:GOTO 20", "INPUT A", "GET A$:GOTO 20"])("Ctrl-C breaks %s", async (loop) => {
    const game = play(`10 PRINT "GO"\n20 ${loop}`);
    await game.hear("GO");
    game.say("\x03");
    expect(await screenOf(game)).toMatch(/\nBREAK IN 20\nexit 130\n$/);
    expect(JSON.parse(contentOf("report.json")).end).toBe("break");
  });

  test("Ctrl-D is the end of the input", async () => {
    const game = play("10 INPUT A");
    await game.hear("? ");
    game.say("\x04");
    expect(await screenOf(game)).toBe("? \nexit 3\n");
  });

  test.each([
    ["SIGTERM", 143],
    ["SIGHUP", 129],
  ])("%s leaves the terminal as it was", async (signal, code) => {
    const game = play("10 INPUT A");
    await game.hear("? ");
    process.kill(Number(contentOf("pid")), signal);
    expect(await screenOf(game)).toContain(`exit ${code}\n`);
  });
});
