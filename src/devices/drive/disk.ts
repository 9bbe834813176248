import type { FILE_KIND } from "../registers.ts";

export type FileKind = keyof typeof FILE_KIND;

/** A file is never changed, only replaced, so it can be shared. */
export interface DiskFile {
  /** A character for each of its codes, which are ASCII as far as that goes. */
  readonly name: string;
  readonly kind: FileKind;
  readonly bytes: Uint8Array;
}

export type FileName = Omit<DiskFile, "bytes">;

/** They bound what a runaway program can write. The largest file is a little more than a whole 1541 disk. */
export const DISK_LIMITS = { files: 256, bytes: 2 * 2 ** 20, fileBytes: 170 * 2 ** 10, nameLength: 16 } as const;

/** Names are the same in either letter case. Beyond ASCII the codes are graphics, which have none. */
export const folded = (name: string): string => name.replace(/[a-z]/g, (letter) => letter.toUpperCase());

export const isSameName = (one: FileName, other: FileName): boolean =>
  one.kind === other.kind && folded(one.name) === folded(other.name);

/** The files that programs can write. Like a real disk, it outlasts a reset and is no part of a snapshot. */
export class Disk {
  /** Oldest first. */
  files: readonly DiskFile[] = [];

  /** Is told of each file that is written, and with no bytes of each that is erased. */
  onChange: (name: FileName, bytes?: Uint8Array) => void = () => {};

  /** Is told when a file is asked for that is not there. */
  onMiss = () => {};

  get bytesFree(): number {
    return Math.max(0, DISK_LIMITS.bytes - sizeOf(this.files));
  }

  /** Replaces any file of that name and kind. False, with nothing changed, if there is no room. */
  write(file: DiskFile): boolean {
    const files = [...this.files.filter((each) => !isSameName(each, file)), file];
    const { name, kind, bytes } = file;
    if (bytes.length > DISK_LIMITS.fileBytes) return false;
    if (files.length > DISK_LIMITS.files || sizeOf(files) > DISK_LIMITS.bytes) return false;
    this.files = files;
    this.onChange({ name, kind }, bytes);
    return true;
  }

  erase({ name, kind }: FileName): void {
    this.files = this.files.filter((each) => !isSameName(each, { name, kind }));
    this.onChange({ name, kind });
  }
}

const sizeOf = (files: readonly DiskFile[]): number => files.reduce((sum, { bytes }) => sum + bytes.length, 0);
