import { DRIVE, DRIVE_COMMAND, DRIVE_FAULT } from "../registers.ts";
import { codesOf, directory } from "./directory.ts";
import { DISK_LIMITS, type DiskFile, type FileKind, folded, isSameName } from "./disk.ts";
import { Drive } from "./drive.ts";

const SECONDARY = { load: 0, save: 1, commands: 15 };
const RETURN = 13;

const REPORTS = {
  ok: "00, OK",
  scratched: "01, FILES SCRATCHED",
  writeProtected: "26,WRITE PROTECT ON",
  unknownCommand: "31,SYNTAX ERROR",
  noName: "34,SYNTAX ERROR",
  notFound: "62,FILE NOT FOUND",
  exists: "63,FILE EXISTS",
  noChannel: "70,NO CHANNEL",
  full: "72,DISK FULL",
};

const report = (kind: keyof typeof REPORTS, count = 0): string =>
  `${REPORTS[kind]},${`${count}`.padStart(2, "0")},00\r`;

const KINDS: Readonly<Record<string, FileKind>> = { P: "program", S: "data", U: "data" };

/** Less what leads up to a colon, such as the drive's number. */
const bareName = (text: string): string => text.slice(text.indexOf(":") + 1).slice(0, DISK_LIMITS.nameLength);

/** `?` stands for any character, and `*` for the rest. */
function matches(pattern: string, { name }: DiskFile): boolean {
  const [start = "", rest] = folded(pattern).split("*");
  const fits = rest === undefined ? name.length === start.length : name.length >= start.length;
  return fits && [...start].every((character, at) => character === "?" || character === folded(name)[at]);
}

/** A drive with a DOS of its own, as Commodore's had. It knows files, and no tracks or sectors. */
export class CommodoreDrive extends Drive {
  override write(register: number, value: number): void {
    const { state } = this;
    const endsCommand = register === DRIVE.writing || (register === DRIVE.data && value === RETURN);
    if (endsCommand && state.commandChannels.has(state.writing)) {
      this.#finishCommand(state.writing);
      if (register === DRIVE.data) return;
    }
    super.write(register, value);
    if (register === DRIVE.reading) this.#offerReport();
  }

  protected override obey(command: number): number {
    return command === DRIVE_COMMAND.openByDos ? this.#open(this.state.name, this.state.kind) : super.obey(command);
  }

  protected override close(channel: number): number {
    if (this.state.commandChannels.delete(channel)) this.#finishCommand(channel);
    const fault = super.close(channel);
    if (fault === DRIVE_FAULT.full) this.#report(report("full"));
    return fault;
  }

  /** `line` is `[@][0:]name[,type][,mode]`, a directory's `$[0][:pattern]`, or a command. */
  #open(line: string, secondary: number): number {
    if (secondary === SECONDARY.commands) {
      this.state.commandChannels.add(this.state.channel);
      this.#execute(line);
      return this.openToRead(new Uint8Array());
    }
    this.#report(report("ok"));
    if (line.startsWith("$")) return this.openToRead(this.#directory(line.includes(":") ? bareName(line) : "*"));
    if (line.startsWith("#")) return this.#refuse("noChannel");

    const [path = "", ...options] = line.split(",");
    const letters = options.map((option) => option.trim().charAt(0));
    const name = bareName(path);
    const isProgram = secondary === SECONDARY.load || secondary === SECONDARY.save;
    const kind = letters.map((letter) => KINDS[letter]).find(Boolean) ?? (isProgram ? "program" : undefined);
    if (letters.includes("L")) return this.#refuse("unknownCommand");
    // A SAVE that kept the old file would do so in silence, and the new one would be lost.
    if (secondary === SECONDARY.save) return this.openToWrite({ name, kind: kind ?? "program" });
    if (name === "") return this.#refuse("noName");
    if (letters.includes("W")) {
      const file = { name, kind: kind ?? "data" };
      const exists = this.disk.files.some((each) => isSameName(each, file));
      return exists && !path.startsWith("@") ? this.#refuse("exists") : this.openToWrite(file);
    }
    const found = this.files.find((file) => matches(name, file) && file.kind === (kind ?? file.kind));
    if (!found) return this.#refuse("notFound");
    return letters.includes("A") ? this.openToWrite(found, found.bytes) : this.openToRead(found.bytes);
  }

  #directory(pattern: string): Uint8Array {
    const files = this.files.filter((file) => matches(pattern, file));
    return directory(files, this.disk.bytesFree);
  }

  #refuse(cause: keyof typeof REPORTS): number {
    this.#report(report(cause));
    return this.openToRead(undefined);
  }

  #finishCommand(channel: number): void {
    const output = this.state.channels.get(channel)?.output.splice(0) ?? [];
    this.#execute(output.map((code) => String.fromCharCode(code)).join(""));
  }

  /** Only a command's first letter counts. Formatting is refused, since the disk holds other programs' files. */
  #execute(command: string): void {
    if (command === "") return;
    const operands = command.slice(command.indexOf(":") + 1);
    if (/^(?:[IV]|U[IJ9:;])/.test(command)) this.#report(report("ok"));
    else if (command.startsWith("N")) this.#report(report("writeProtected"));
    else if (!/^[SRC]/.test(command)) this.#report(report("unknownCommand"));
    else if (!command.includes(":")) this.#report(report("noName"));
    else if (command.startsWith("S")) this.#report(this.#scratch(operands.split(",").map(bareName)));
    else this.#report(this.#copy(operands, { moving: command.startsWith("R") }));
  }

  #scratch(patterns: readonly string[]): string {
    const doomed = this.disk.files.filter((file) => patterns.some((pattern) => matches(pattern, file)));
    for (const file of doomed) this.disk.erase(file);
    return report("scratched", doomed.length);
  }

  /** `operands` is `new=old`. */
  #copy(operands: string, { moving }: { moving: boolean }): string {
    const [name, oldName] = operands.split("=").map(bareName);
    if (!name || !oldName) return report("noName");
    const old = this.files.find((file) => matches(oldName, file));
    if (!old) return report("notFound");
    const copy = { ...old, name };
    if (this.disk.files.some((file) => isSameName(file, copy))) return report("exists");
    if (!this.disk.write(copy)) return report("full");
    if (moving) this.disk.erase(old);
    return report("ok");
  }

  /** It takes the place of one that was only partly read. */
  #report(text: string): void {
    this.state.report = text;
    for (const number of this.state.commandChannels) {
      const channel = this.state.channels.get(number);
      if (channel) channel.taken = channel.input.length;
    }
  }

  /** A report is given once, and after that all is well. */
  #offerReport(): void {
    const { state } = this;
    const channel = state.commandChannels.has(state.reading) && state.channels.get(state.reading);
    if (!channel || channel.taken < channel.input.length) return;
    channel.input = Uint8Array.from(codesOf(state.report ?? report("ok")));
    channel.taken = 0;
    state.report = undefined;
  }
}
