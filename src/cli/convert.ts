/** `typein convert` */
import { writeFileSync } from "node:fs";
import { parse } from "node:path";
import { type ExportFormat, exportProgram, machinesWith, UnreadableError } from "../listing/index.ts";
import { DEFAULT_MACHINE, offerOf } from "../session/index.ts";
import { Failure, systemFailure } from "./failure.ts";
import { showNotes } from "./notes.ts";
import type { ConvertOptions } from "./options.ts";
import { checkOutputFile } from "./output-file.ts";
import { readProgramFile } from "./program-file.ts";

const FORMATS: Readonly<Record<string, ExportFormat>> = {
  ".bas": "text",
  ".txt": "text",
  ".prg": "prg",
  ".d64": "d64",
};

export async function convert(options: ConvertOptions): Promise<void> {
  const { file, output } = options;
  const { name, ext } = parse(output);
  const format = FORMATS[ext.toLowerCase()];
  if (!format) throw new Failure(`cannot tell the format of ${output}: end it in ${Object.keys(FORMATS).join(", ")}.`);

  const [owner = ""] = format === "text" ? [] : machinesWith(format);
  const fallback = (await offerOf(owner)?.fetch()) ?? DEFAULT_MACHINE;
  const program = await readProgramFile(options, fallback, "convert");
  checkOutputFile(output, file, "the program");
  try {
    const { bytes, notes } = exportProgram(program, format, program.name ?? name);
    showNotes(file, [...program.notes, ...notes]);
    writeFileSync(output, bytes);
  } catch (error) {
    if (error instanceof UnreadableError) throw new Failure(`cannot convert ${file}. ${error.message}`);
    throw systemFailure(`write the program to ${output}`, error);
  }
}
