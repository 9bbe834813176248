/** Holds the ROM's sources to the shape that docs/architecture.md describes, as the linter does the host's. */
import { expect, test } from "vitest";
import { type Outline, outline } from "../src/tools/rom-outline.ts";
import { assemblyFiles, machineNames, sourcesOf } from "../src/tools/rom-sources.ts";

/** From the bottom up. Those of one height know nothing of each other. */
const LAYERS = [["system"], ["numbers"], ["runtime"], ["translate", "storage", "consoles"], ["dialects"], ["machines"]];
const FAMILIES = ["microsoft", "commodore", "sinclair"];

const FILES = assemblyFiles().map((file) => outline(file));

const named = (files: readonly string[]): Outline[] => FILES.filter(({ file }) => files.includes(file));
const layerOf = (file: string): string => file.split("/")[0] ?? "";
const heightOf = (file: string): number => LAYERS.findIndex((names) => names.includes(layerOf(file)));

const closures = new Map<Outline, Outline[]>();
function withIncludes(source: Outline): Outline[] {
  const closure = closures.get(source) ?? [...new Set([source, ...named(source.includes).flatMap(withIncludes)])];
  closures.set(source, closure);
  return closure;
}

const faultsOf = (find: (source: Outline) => (string | false)[], sources = FILES): string[] =>
  sources.flatMap((source) => find(source).flatMap((fault) => (fault ? `${source.file}: ${fault}` : [])));

test("a file includes only its own layer and those below", () => {
  const isBelow = (other: string, file: string) => layerOf(other) === layerOf(file) || heightOf(other) < heightOf(file);
  expect(faultsOf(({ file }) => [heightOf(file) < 0 && "is in no layer"])).toEqual([]);
  expect(faultsOf(({ file, includes }) => includes.map((other) => !isBelow(other, file) && other))).toEqual([]);
});

test("no two folders include each other", () => {
  const reach = (folder: string) =>
    FILES.filter((source) => source.folder === folder)
      .flatMap(withIncludes)
      .map((source) => source.folder);
  const faults = faultsOf(({ folder, includes }) =>
    named(includes).map((other) => other.folder !== folder && reach(other.folder).includes(folder) && other.file),
  );
  expect(faults).toEqual([]);
});

test("names pass between files only by an interface", () => {
  expect(faultsOf(({ code }) => code.match(/^\s*\.import +[a-z]\w*/gm) ?? [])).toEqual([]);
});

test.each(machineNames())("on %s, a layer calls upwards only by the hooks that it declares", (machine) => {
  const sources = named(sourcesOf(machine));
  const image = [...new Set(sources.flatMap(withIncludes))];
  const faults = faultsOf((source) => {
    const seen = withIncludes(source);
    const isHook = (name: string) => seen.some(({ declares }) => /Supplied/.test(declares.get(name)?.[0] ?? ""));
    const isBelow = (other: Outline) => seen.some(({ folder }) => folder === other.folder);
    return [...source.uses]
      .filter((name) => seen.some(({ declares }) => declares.has(name)) && !isHook(name))
      .map((name) => {
        const owners = image.filter(({ defines }) => defines.has(name));
        return owners.length > 0 && !owners.some(isBelow) && `${name} must be declared under "Supplied by"`;
      });
  }, sources);
  expect(faults).toEqual([]);
});

test("what an interface declares, a file other than its own uses", () => {
  const faults = faultsOf((source) => {
    // Any interface counts, since the build picks the one whose rows name a machine's routines.
    const users = FILES.filter((other) => other.file.endsWith(".inc") || withIncludes(other).includes(source));
    const isWanted = (name: string) => users.some(({ uses, defines }) => uses.has(name) && !defines.has(name));
    return [...source.declares.keys()].map((name) => !isWanted(name) && name);
  });
  expect(faults).toEqual([]);
});

test("all that is defined is used, and every file is in an image", () => {
  const linked = new Set(machineNames().flatMap(sourcesOf));
  const isUsed = (name: string) => FILES.some(({ uses }) => uses.has(name));
  expect(faultsOf(({ defines }) => [...defines].map((name) => !isUsed(name) && name))).toEqual([]);
  expect(faultsOf(({ file }) => [file.endsWith(".s") && !linked.has(file) && "is in no sources.txt"])).toEqual([]);
});

test("shared code names no machine, and does not ask which keywords there are", () => {
  const name = new RegExp([...machineNames(), ...FAMILIES].join("|"), "gi");
  const isShared = ({ folder }: Outline) => !/^(machines|dialects|consoles)\//.test(folder);
  expect(faultsOf(({ text }) => text.match(name) ?? [], FILES.filter(isShared))).toEqual([]);
  expect(faultsOf(({ code }) => code.match(/\.ifn?def +(::)?TOKEN_\w+/g) ?? [])).toEqual([]);
});

test("every file opens by saying its job, and every routine that others call has a contract", () => {
  expect(faultsOf(({ text }) => [!text.startsWith("; ") && "has no opening comment"])).toEqual([]);
  const faults = faultsOf((source) =>
    Array.from(source.text.matchAll(/\n\n\.proc (\w+)/g), ([, name = ""]) => {
      const declarations = withIncludes(source)
        .flatMap(({ declares }) => declares.get(name) ?? [])
        .filter((line) => new RegExp(`^\\.global[^;]*\\b${name}\\b`).test(line));
      return declarations.some((line) => !line.includes(";")) && name;
    }),
  );
  expect(faults).toEqual([]);
});
