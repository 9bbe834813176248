/** The package as strangers get it: made from a copy of the working tree, and installed in every way that npm has. */
import { exec, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { bin, version } from "../../package.json";
import { libraryExamples } from "../testing/manual.ts";

vi.setConfig({ testTimeout: 900_000, hookTimeout: 900_000 });

const NOT_SOURCE = ["node_modules", "dist", ".git", "test-results", "playwright-report", "peers"];
const isWindows = process.platform === "win32";
const scratch = mkdtempSync(join(tmpdir(), "typein-package-"));
const tarball = join(scratch, `typein-${version}.tgz`);
/** For what needs no registry, so that the user's cache gains nothing. */
const ownCache = `--offline --cache "${join(scratch, "cache")}"`;

const env = {
  // What `npm test` or a git hook left here would aim them at this checkout.
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(GIT_|npm_(?!config_))/.test(name))),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_update_notifier: "false",
  npm_config_logs_dir: join(scratch, "logs"),
};

async function shell(cwd: string, command: string, input = ""): Promise<string> {
  const running = promisify(exec)(command, { cwd, env });
  running.child.stdin.end(input);
  return (await running).stdout;
}

function newProject(name: string): string {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  return folder;
}

function copyOfSource(name: string): string {
  const folder = join(scratch, name);
  cpSync(".", folder, { recursive: true, filter: (path) => !NOT_SOURCE.includes(basename(path)) });
  return folder;
}

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => file.replaceAll("\\", "/"));

async function expectToPlay(cwd: string, typein: string): Promise<void> {
  writeFileSync(join(cwd, "double.bas"), "10 INPUT N\n20 PRINT 2*N\n");
  expect(await shell(cwd, `${typein} run double.bas --machine c64`, "21\n")).toBe("? 21\n 42 \n");
  expect(await shell(cwd, `${typein} play hamurabi --seed 1`, "0\n0\n0\n0\n")).toContain("IMPEACHED");
}

async function expectToServe(installed: string): Promise<void> {
  const server = spawn(process.execPath, [join(installed, bin.typein), "serve", "--port", "0", "--no-open"]);
  const closed = once(server, "close");
  try {
    const [address] = String(await Promise.race([once(server.stdout, "data"), closed])).match(/http:\S+/);
    const textOf = async (file: string) => (await fetch(new URL(file, address))).text();
    expect(await textOf("")).toContain("<title>typein</title>");
    const site = Array.from((await textOf("sw.js")).matchAll(/"url":"(.*?)"/g), ([, file]) => file);
    expect(site).toContain("programs/hamurabi.bas");
    for (const file of site) expect(await textOf(file), file).not.toBe("");
  } finally {
    server.kill();
    await closed;
  }
}

async function expectToImport(project: string): Promise<void> {
  const mistake = `import { switchOn, type Turn } from "typein";
    const turn: Turn = switchOn().run();
    // @ts-expect-error
    turn.status === "waiting";`;
  const files = [...libraryExamples().map(({ code }) => code), mistake].map((code, index) => {
    writeFileSync(join(project, `${index}.ts`), code);
    return `${index}.ts`;
  });
  const tsc = `node "${resolve("node_modules/typescript/bin/tsc")}" --strict --noEmit ${files.join(" ")}`;
  expect(await shell(project, `${tsc} --module nodenext`)).toBe("");
  expect(await shell(project, `${tsc} --module preserve --moduleResolution bundler`)).toBe("");
  writeFileSync(join(project, "names.js"), 'console.log(Object.keys(await import("typein")).join())');
  expect(await shell(project, "node names.js")).toBe("check,switchOn\n");
}

async function expectToInstallInProject(name: string, source: string): Promise<void> {
  const project = newProject(name);
  await shell(project, `npm install ${source}`);
  expect(readdirSync(join(project, "node_modules")).filter((each) => !each.startsWith("."))).toEqual(["typein"]);
  await expectToPlay(project, "npx --no typein");
  await expectToServe(join(project, "node_modules/typein"));
  await expectToImport(project);
}

async function expectToInstallGlobally(name: string, source: string): Promise<void> {
  const home = newProject(name);
  const prefix = join(home, "a prefix");
  await shell(home, `npm install --global --prefix "${prefix}" ${source}`);
  const typein = `"${join(prefix, isWindows ? "" : "bin", "typein")}"`;
  const files = filesIn(prefix);
  expect(await shell(home, `${typein} --version`)).toBe(`${version}\n`);
  expect(JSON.parse(await shell(home, `${typein} autoplay --games 2 --threads 2 --json`)).games).toBe(2);
  await expectToPlay(home, typein);
  await expectToServe(join(prefix, isWindows ? "" : "lib", "node_modules/typein"));
  expect(filesIn(prefix), "it writes nothing where it is installed").toEqual(files);
}

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

describe("from a fresh copy's npm pack", () => {
  let source = "";
  beforeAll(async () => {
    source = copyOfSource("source");
    await shell(source, "npm run setup");
    expect(existsSync(join(source, "dist")), "installing the dependencies builds nothing").toBe(false);
    expect(await shell(source, `npm pack --silent --pack-destination .. ${ownCache}`)).toBe(`${basename(tarball)}\n`);
  });

  test("it installs in a project", () => expectToInstallInProject("packed", `"${tarball}" ${ownCache}`));
  test("it installs globally", () => expectToInstallGlobally("packed-global", `"${tarball}" ${ownCache}`));
  test("npx runs it", () => expectToPlay(newProject("packed-npx"), `npx --yes ${ownCache} "file:${tarball}"`));

  test("it is lean, and holds the licences of what it bundles", async () => {
    const project = newProject("unpacked");
    await shell(project, `npm install "${tarball}" ${ownCache}`);
    const installed = join(project, "node_modules/typein");
    expect(readdirSync(installed).sort()).toEqual(["LICENSE", "README.md", "dist", "package.json"]);
    expect(readFileSync(tarball).length).toBeLessThan(3_000_000);
    const bundled = { cli: ["sirv", "open"], lib: ["typein"], web: ["@xterm/xterm", "idb", "workbox-core"] };
    for (const [part, names] of Object.entries(bundled)) {
      const licences = readFileSync(join(installed, "dist", part, "licenses.md"), "utf8");
      for (const name of names) expect(licences).toContain(`\n## ${name} `);
    }
  });
});

describe.runIf(spawnSync("git", ["--version"]).status === 0)("from a git URL", () => {
  let url = "";
  beforeAll(async () => {
    const repository = copyOfSource("repository");
    const git = "git -c user.name=test -c user.email= -c commit.gpgSign=false";
    await shell(repository, `git init -q && git add . && ${git} commit -q --no-verify -m copy`);
    url = `git+${pathToFileURL(repository)}#${(await shell(repository, "git rev-parse HEAD")).trim()}`;
  });
  // These builds take their tools from the user's cache, where npm also files what they make.
  afterAll(() => shell(scratch, `npm cache clean "pacote:tarball:${url}"`));

  test("it installs in a project", () => expectToInstallInProject("cloned", `"${url}"`));
  test("it installs globally", () => expectToInstallGlobally("cloned-global", `"${url}"`));
});
