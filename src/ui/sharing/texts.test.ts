import { expect, test } from "vitest";
import { OFFERS } from "../../session/index.ts";
import { iframeFor, plainText, stemOf, transcriptOf } from "./texts.ts";

const EVERY_CODE = Uint8Array.from({ length: 256 }, (_, code) => code);

test.each(OFFERS)("nothing that the $title prints is a control character in its transcript", async (offer) => {
  const text = (await offer.fetch()).characters.transcribe(EVERY_CODE);
  for (const onPaper of [true, false]) {
    const transcript = transcriptOf({ codes: EVERY_CODE, text, isCut: false }, { onPaper });
    expect(transcript).toContain("0123456789");
    expect(transcript.replaceAll("\n", "")).not.toMatch(/\p{Control}/u);
  }
});

test("copied text has no escape, and no blank margin", () => {
  expect(plainText(["  ", " A\x1b[2J\x9b\u202eB  ", "", "C", " "])).toBe(" A [2J  B\n\nC\n");
});

test("a title stays inside its attribute, and out of a file's name", () => {
  const title = `"><script>'&\x1b/../`;
  const frame = iframeFor("https://example.org/?embed#run=1", { title, machine: "C64" });
  expect(frame).toMatch(/^<iframe( [a-z]+="[^"<>'\p{Control}]*")+><\/iframe>$/u);
  expect(frame).toContain('title="&#34;&#62;&#60;script&#62;&#39;&#38; /../, running on the C64"');
  expect([stemOf(title), stemOf("")]).toEqual(["script", "typein"]);
});
