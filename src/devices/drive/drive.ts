import { type Device, OPEN_BUS } from "../device.ts";
import { DRIVE, DRIVE_COMMAND, DRIVE_FAULT, FILE_KIND } from "../registers.ts";
import { DISK_LIMITS, Disk, type DiskFile, type FileKind, type FileName, isSameName } from "./disk.ts";

const BYTE_READY = 0x80;
const MOST_LEFT = 0xffff;
/** For a file that is written with no name, as it may be on tape. */
const UNNAMED = "UNNAMED";

const KINDS = new Map(Object.entries(FILE_KIND).map(([kind, code]) => [code as number, kind as FileKind]));

export interface Channel {
  /** What is to be read, and how much of it has been. */
  input: Uint8Array;
  taken: number;
  /** What has been written, and the file that it is to become. */
  output: number[];
  file?: FileName;
}

function afterPowerOn() {
  return {
    channels: new Map<number, Channel>(),
    reading: 0,
    writing: 0,
    channel: 0,
    name: "",
    kind: 0,
    fault: DRIVE_FAULT.none as number,
    inserted: undefined as Uint8Array | undefined,
    image: [] as readonly DiskFile[],
    /** For a DOS: the channels that take commands, and its last report. */
    commandChannels: new Set<number>(),
    report: undefined as string | undefined,
  };
}

type DriveState = ReturnType<typeof afterPowerOn>;

/** Reads and writes named files a byte at a time. `DRIVE` describes its registers. */
export class Drive implements Device<DriveState> {
  disk = new Disk();
  protected state = afterPowerOn();

  /** Offers a program, once, to a `LOAD` with no name. The files of its image stay readable, behind the disk's. */
  insert(program: Uint8Array, image: readonly DiskFile[] = []): void {
    this.state.inserted = program;
    this.state.image = image;
  }

  read(register: number): number {
    const channel = this.state.channels.get(this.state.reading);
    const left = channel ? Math.min(channel.input.length - channel.taken, MOST_LEFT) : 0;
    switch (register) {
      case DRIVE.data:
        return channel && left > 0 ? (channel.input[channel.taken++] ?? 0) : 0;
      case DRIVE.status:
        return left > 0 ? BYTE_READY : 0;
      case DRIVE.left:
        return left & 0xff;
      case DRIVE.left + 1:
        return left >> 8;
      case DRIVE.command:
        return this.state.fault;
      default:
        return OPEN_BUS;
    }
  }

  write(register: number, value: number): void {
    const { state } = this;
    if (register === DRIVE.data) this.#append(value);
    else if (register === DRIVE.reading) state.reading = value;
    else if (register === DRIVE.writing) state.writing = value;
    else if (register === DRIVE.channel) state.channel = value;
    else if (register === DRIVE.name) state.name += String.fromCharCode(value);
    else if (register === DRIVE.kind) state.kind = value;
    else if (register === DRIVE.command) state.fault = this.obey(value);
  }

  snapshot(): DriveState {
    return copyOf(this.state);
  }

  restore(state: DriveState): void {
    this.state = copyOf(state);
  }

  /** All that can be read: the image's files, in its order, unless the disk has a newer one, and then the disk's. */
  protected get files(): DiskFile[] {
    const { files } = this.disk;
    const image = this.state.image.map((file) => files.find((each) => isSameName(each, file)) ?? file);
    return [...image, ...files.filter((file) => !image.includes(file))];
  }

  /** Gives a `DRIVE_FAULT`. */
  protected obey(command: number): number {
    const { state } = this;
    const wanted = { name: state.name.slice(0, DISK_LIMITS.nameLength), kind: KINDS.get(state.kind) ?? "program" };
    switch (command) {
      case DRIVE_COMMAND.clearName:
        state.name = "";
        return DRIVE_FAULT.none;
      case DRIVE_COMMAND.openToRead:
        return this.openToRead(this.#find(wanted));
      case DRIVE_COMMAND.openToWrite:
        return this.openToWrite(wanted);
      case DRIVE_COMMAND.close:
        return this.close(state.channel);
      case DRIVE_COMMAND.closeAll:
        return Math.max(DRIVE_FAULT.none, ...[...state.channels.keys()].map((channel) => this.close(channel)));
      default:
        return DRIVE_FAULT.notFound;
    }
  }

  protected openToRead(input: Uint8Array | undefined): number {
    this.state.channels.set(this.state.channel, { input: input ?? new Uint8Array(), taken: 0, output: [] });
    if (!input) this.disk.onMiss();
    return input ? DRIVE_FAULT.none : DRIVE_FAULT.notFound;
  }

  protected openToWrite({ name, kind }: FileName, start: Iterable<number> = []): number {
    const file = { name: name || UNNAMED, kind };
    this.state.channels.set(this.state.channel, { input: new Uint8Array(), taken: 0, output: [...start], file });
    return DRIVE_FAULT.none;
  }

  protected close(number: number): number {
    const { file, output } = this.state.channels.get(number) ?? {};
    this.state.channels.delete(number);
    if (!file || this.disk.write({ ...file, bytes: Uint8Array.from(output ?? []) })) return DRIVE_FAULT.none;
    return DRIVE_FAULT.full;
  }

  /** One byte too many is kept, so that closing fails. */
  #append(byte: number): void {
    const output = this.state.channels.get(this.state.writing)?.output;
    if (output && output.length <= DISK_LIMITS.fileBytes) output.push(byte);
  }

  /** No name means the program that was inserted, or else the last file of that kind. */
  #find(wanted: FileName): Uint8Array | undefined {
    const { inserted } = this.state;
    if (wanted.name !== "") return this.files.find((file) => isSameName(file, wanted))?.bytes;
    if (!inserted || wanted.kind !== "program") return this.files.findLast(({ kind }) => kind === wanted.kind)?.bytes;
    this.state.inserted = undefined;
    return inserted;
  }
}

/** The files' bytes never change, so they need no copy. */
function copyOf(state: DriveState): DriveState {
  const channels = [...state.channels].map(([number, each]): [number, Channel] => [
    number,
    { ...each, output: [...each.output] },
  ]);
  return { ...state, channels: new Map(channels), commandChannels: new Set(state.commandChannels) };
}
