/** A proofreader's code in the margin of each line. */
import { RangeSet, StateEffect, StateField, type Text } from "@codemirror/state";
import { type EditorView, GutterMarker, gutter } from "@codemirror/view";
import type { Checksum } from "../../worker/index.ts";
import { element } from "../dom.ts";

class Code extends GutterMarker {
  constructor(private readonly checksum: Checksum) {
    super();
  }

  override eq({ checksum: { code, printed } }: Code): boolean {
    return code === this.checksum.code && printed === this.checksum.printed;
  }

  override toDOM(): Node {
    const { code, printed } = this.checksum;
    if (printed === undefined) return element("span", {}, code);
    if (printed === code) return element("span", { className: "agrees", title: "As printed" }, code);
    return element("span", { className: "differs", title: `Printed as ${printed}` }, `${code}≠${printed}`);
  }
}

const setCodes = StateEffect.define<RangeSet<Code>>();

export const showChecksums = (doc: Text, checksums: readonly Checksum[]) =>
  setCodes.of(RangeSet.of(checksums.map((each) => new Code(each).range(doc.line(each.fileLine).from))));

const codes = StateField.define<RangeSet<Code>>({
  create: () => RangeSet.empty,
  update: (markers, { effects, changes }) => effects.find((each) => each.is(setCodes))?.value ?? markers.map(changes),
});

export const checksumMargin = [
  codes,
  gutter({ class: "checksums", markers: (view: EditorView) => view.state.field(codes) }),
];
