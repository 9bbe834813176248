/** For tests of the command line: the command as it is built, in a folder of its own. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { build } from "vite";
import { afterAll, beforeAll } from "vitest";
import { bin } from "../../package.json";

const TIMEOUT_MS = 30_000;

/** Builds the command before the tests of the calling file, and clears up after them. */
export function builtCommand() {
  const cwd = mkdtempSync(join(tmpdir(), "typein-command-"));
  const command = join(cwd, "dist", basename(bin.typein));
  beforeAll(() =>
    build({ logLevel: "warn", build: { ssr: "src/cli/main.ts", outDir: join(cwd, "dist"), emptyOutDir: true } }),
  );
  afterAll(() => rmSync(cwd, { recursive: true }));

  const save = (file: string, content: string | Uint8Array): void => writeFileSync(join(cwd, file), content);
  const contentOf = (file: string): string => readFileSync(join(cwd, file), "utf8");

  function typein(args: string[], input: string | Uint8Array = "") {
    const options = { cwd, input, encoding: "utf8", timeout: TIMEOUT_MS } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, [command, ...args], options);
    return { status, stdout, stderr };
  }

  /** Starts any program in the folder, and leaves its standard input open. */
  function converse(program: string, args: string[]) {
    const child = spawn(program, args, { cwd, timeout: TIMEOUT_MS });
    const heard = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"] as const) {
      child[stream].on("data", (text) => {
        heard[stream] += text;
      });
    }
    const closed = once(child, "close").then(([status]) => ({ status, ...heard }));
    async function hear(text: string): Promise<void> {
      while (!heard.stdout.includes(text)) {
        if (!Array.isArray(await Promise.race([once(child.stdout, "data"), closed]))) {
          throw new Error(`It ended without printing ${text}: ${JSON.stringify(heard)}`);
        }
      }
    }
    return { child, closed, heard, hear, say: (text: string) => child.stdin.write(text) };
  }

  return { cwd, command, save, contentOf, typein, converse };
}
