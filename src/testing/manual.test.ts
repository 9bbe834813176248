/** Runs every example in the README and the manual, each in a folder of its own. */
import { spawnSync } from "node:child_process";
import {
  closeSync,
  copyFileSync,
  cpSync,
  existsSync,
  mkdtempSync,
  openSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { scripts } from "../../package.json";
import { parseRequest } from "../cli/options.ts";
import { builtCommand } from "./command.ts";
import { buildLibrary } from "./library.ts";
import { type Example, examplesIn, manualExamples } from "./manual.ts";

const { cwd, command } = builtCommand();

beforeAll(async () => {
  const installed = join(cwd, "node_modules/typein");
  await buildLibrary(join(installed, "dist/lib"));
  copyFileSync("package.json", join(installed, "package.json"));
}, 60_000);

function folderFor({ files }: Example): string {
  const folder = mkdtempSync(join(cwd, "example-"));
  cpSync("public/programs", join(folder, "public/programs"), { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Gives both streams in the order in which a terminal would show them. */
function node(folder: string, args: string[], input = "") {
  const log = join(cwd, "screen.txt");
  const screen = openSync(log, "w");
  const { status } = spawnSync(process.execPath, args, { cwd: folder, input, stdio: ["pipe", screen, screen] });
  closeSync(screen);
  return { status, shown: readFileSync(log, "utf8") };
}

/** A page cannot show spaces at the ends of lines. */
const visible = (text: string): string => text.replace(/ +$/gm, "").trimEnd();

const wordsOf = (line: string): string[] =>
  Array.from(line.replace(/\s+#.*/, "").matchAll(/"(.*?)"|'(.*?)'|\S+/g), ([all, a, b]) => a ?? b ?? all);

/** As much of a shell as the manual uses, so that it runs on any system. */
function runLine(folder: string, line: string) {
  const words = wordsOf(line);
  const pipe = words.indexOf("|");
  const [feeder, ...fed] = words.slice(0, Math.max(pipe, 0));
  const [program, ...args] = words.slice(pipe + 1);
  expect(program, "a command is typein").toBe("typein");
  expect(feeder, "and is fed by echo or printf").toBeOneOf([undefined, "echo", "printf"]);
  const input = feeder === "echo" ? `${fed.join(" ")}\n` : fed.join("").replaceAll("\\n", "\n");
  return node(folder, [command, ...args], input);
}

/** These would start the tests again, or never end. What they name must exist. */
function checkProjectCommand(line: string): void {
  const words = wordsOf(line).filter((word) => !/^[A-Z_]+=|^-s$/.test(word));
  const [program, verb, script] = words;
  if (program === "npx") expect(existsSync(`node_modules/.bin/${verb}`), line).toBe(true);
  else if (!["install", "pack", "ci"].includes(verb))
    expect(Object.keys(scripts), line).toContain(verb === "run" ? script : verb);
  for (const path of words.filter((word) => /^(src|roms|bench|e2e|public)\//.test(word))) {
    expect(existsSync(path), path).toBe(true);
  }
}

const RUNNERS: Record<string, (example: Example) => void> = {
  js(example) {
    const outcome = node(folderFor(example), ["--input-type=module", "-e", example.code]);
    expect(outcome).toEqual({ status: 0, shown: example.output });
  },

  ts(example) {
    const script = join(folderFor(example), "example.ts");
    writeFileSync(script, example.code.replaceAll('"./src/', `"${resolve("src").replaceAll("\\", "/")}/`));
    expect(node(".", ["--import", "tsx", "src/tools/launch.ts", script])).toEqual({ status: 0, shown: example.output });
  },

  basic(example) {
    const { words, code, output } = example;
    const [machine, ...flags] = words.filter((word) => !word.startsWith("file="));
    if (machine === undefined) {
      expect(words, "a listing names its machine, or the file that it is").not.toEqual([]);
      expect(output, "a listing with output names its machine").toBeUndefined();
      return;
    }
    expect(output, "a listing is followed by its output").toBeDefined();
    const folder = folderFor({ ...example, files: { "example.bas": code } });
    const { shown } = node(folder, [command, "run", "example.bas", "--seed", "1", "--machine", machine, ...flags]);
    expect(visible(shown)).toBe(visible(output));
  },

  console(example) {
    const folder = folderFor(example);
    const lines = example.code.split("\n").filter((line) => line.startsWith("$ "));
    const session = lines.map((line) => visible(`${line}\n${runLine(folder, line.slice(2)).shown}`));
    expect(session.join("\n")).toBe(visible(example.code));
  },

  sh(example) {
    const folder = folderFor(example);
    for (const line of example.code.split("\n").filter((each) => /^[^#]/.test(each))) {
      if (/^(\w+=\S* )*np[mx] /.test(line)) checkProjectCommand(line);
      else if (line.startsWith("typein serve")) expect(parseRequest(wordsOf(line).slice(1)).command).toBe("serve");
      else {
        const { status, shown } = runLine(folder, line);
        expect(status, `${line}\n${shown}`).toBeOneOf([0, 3]);
      }
    }
  },

  text({ words }) {
    expect(words.join(" "), "text is an example's output, a figure or a file").toMatch(/^(figure|file=\S+)$/);
  },
};

function runExample(example: Example): void {
  expect(example.kind, "the kind of a block: see docs/architecture.md").toBeOneOf(Object.keys(RUNNERS));
  RUNNERS[example.kind](example);
}

test.each(manualExamples().map((example) => [example.place, example]))(
  "%s",
  (_, example) => runExample(example),
  180_000,
);

test.each([
  ["an indented block", "    typein play", "the kind of a block"],
  ["an unknown kind", "```python\nprint(1)\n```", "the kind of a block"],
  ["one inside a list", "- So:\n\n  ```\n  10 END\n  ```", "the kind of a block"],
  ["output of nothing", "```text\n42\n```", "a figure or a file"],
  ["a listing with no output", "```basic c64\n10 END\n```", "followed by its output"],
  ["a listing's wrong output", "```basic c64\n10 PRINT 1\n```\n```text\n 2\n```", "' 1' to be ' 2'"],
  ["a script's wrong output", "```js\nconsole.log(1)\n```\n```text\n2\n```", "to deeply equal"],
  ["a command's wrong output", "```console\n$ typein --version\n0\n```", "$ typein --version"],
  ["a file that the page lacks", "```sh\ntypein run absent.bas\n```", "cannot read absent.bas"],
  ["a script that the project lacks", "```sh\nnpm run absent\n```", "npm run absent"],
])("%s would fail", (_, markdown, complaint) => {
  const [example] = examplesIn("page", markdown);
  expect(() => runExample(example)).toThrow(complaint);
});
