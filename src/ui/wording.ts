/** What the page says. */
import type { Note } from "../listing/index.ts";
import type { Description, LoadReport, Model, Remedies } from "../worker/index.ts";
import type { Action, Choice, Notice } from "./notices.ts";
import type { Score } from "./shelf/screensaver.ts";

export const count = (number: number, noun: string) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

const UNDO_HINT = "Undo brings back what was here.";

const noteText = ({ fileLine, message }: Note) => (fileLine ? `Line ${fileLine} of the text: ${message}` : message);

export function loaded(
  report: LoadReport,
  { switchTo, review, undo }: { switchTo(model: Model): void; review(): void; undo(): void },
): Notice | undefined {
  const { linesTyped, refusals, notes, displaced, running, reason, rival } = report;
  const details = [...notes, ...refusals].sort((a, b) => a.fileLine - b.fileLine).map(noteText);
  if (running && !displaced && !reason && details.length === 0) return undefined;

  const isRefused = refusals.length > 0;
  const canReview = notes.length > 0 && linesTyped !== undefined;
  const arrival =
    linesTyped === undefined
      ? [isRefused ? "The machine refused the program." : "The program is loaded."]
      : [
          `${count(linesTyped - refusals.length, "line")} typed in.`,
          isRefused && `The machine refused ${count(refusals.length, "other")}.`,
        ];
  const sentences = [
    reason,
    ...arrival,
    !running && "Press Run.",
    displaced && UNDO_HINT,
    rival && !reason && `It looks like a listing for the ${rival.title}.`,
  ];
  return {
    kind: isRefused ? "problem" : notes.length > 0 && !canReview ? "lasting" : "passing",
    message: sentences.filter(Boolean).join(" "),
    details,
    actions: [
      ...(rival ? [{ label: `Use the ${rival.title}`, perform: () => switchTo(rival) }] : []),
      ...(canReview ? [{ label: "Review", perform: review }] : []),
      ...(displaced ? [{ label: "Undo", perform: undo }] : []),
    ],
  };
}

export function shortOfMemory(
  { title, expansion: fitted }: Description,
  { expansion, squeezable }: Remedies,
  perform: { expand(expansion: string): void; squeeze(): void },
): Notice {
  const machine = fitted ? `this ${title} has, even with ${fitted.toUpperCase()} added` : `an unexpanded ${title} has`;
  const choices: Choice[] = [];
  if (expansion) {
    const label = `Fit the ${expansion.toUpperCase()} expansion`;
    choices.push({ label, detail: "And run it again", perform: () => perform.expand(expansion) });
  }
  if (squeezable) {
    const detail = `Without remarks and spaces it is ${count(squeezable, "byte")} shorter`;
    choices.push({ label: "Squeeze it", detail, perform: perform.squeeze });
  }
  const message = `The program and its variables need more memory than ${machine}.`;
  return { kind: "problem", message, choices: choices.length > 0 ? choices : undefined };
}

export const whichProgram = (file: string, names: readonly string[], pick: (name: string) => void): Notice => ({
  kind: "lasting",
  message: `${file} holds ${count(names.length, "program")}. Which one?`,
  choices: names.map((label) => ({ label, perform: () => pick(label) })),
});

export const whichFormat = (choices: readonly Choice[]): Notice => ({
  kind: "passing",
  message: "Save the program as…",
  choices,
});

export const notSaved = (cause: string): Notice => ({ kind: "problem", message: `Nothing was saved. ${cause}` });

export const savedWithNotes = (notes: readonly Note[]): Notice => ({
  kind: "lasting",
  message: "The file could not keep everything as it was.",
  details: notes.map(noteText),
});

export const watching = ({ games, won, best }: Score, stop: () => void): Notice => ({
  kind: "passing",
  message:
    games === 0
      ? "The computer is playing its first game."
      : `The computer has won ${won} of ${count(games, "game")}, ${best} with the best rating.`,
  actions: [{ label: "Take over", perform: stop }],
});

export const unplayable = (cause: string, playOurs: () => void): Notice => ({
  kind: "problem",
  message: `The computer has given up on this program. ${cause}`,
  actions: [{ label: "Watch it play ours", perform: playOurs }],
});

export const soundBlocked: Notice = {
  kind: "passing",
  message: "The browser holds the sound back until you press a key or tap.",
};

export const badModel = (complaint: string): Notice => ({
  kind: "problem",
  message: `This address asks for more than the page could give. ${complaint}`,
});

export const unfetched = (cause: string): Notice => ({
  kind: "problem",
  message: `${cause} Nothing has changed. Check the connection, save your program, and reload the page.`,
});

export const wasReset = (undo: () => void): Notice => ({
  kind: "passing",
  message: `A fresh machine, with your listing still in it. ${UNDO_HINT}`,
  actions: [{ label: "Undo", perform: undo }],
});

export const clipboardRefused = (byTouch: boolean): Notice => ({
  kind: "problem",
  message: `The browser keeps the clipboard to itself. ${byTouch ? "Paste into the text field" : "Press Ctrl-V or Cmd-V"} instead.`,
});

export const clipboardEmpty: Notice = { kind: "passing", message: "The clipboard holds no text." };

export const typedAsAnswers = (loadInstead: () => void): Notice => ({
  kind: "lasting",
  message: "The program was asking a question, so that listing was typed as its answer.",
  actions: [{ label: "Load it instead", perform: loadInstead }],
});

export const changed = (complaints: readonly string[]): Notice => ({
  kind: "lasting",
  message: "Some characters could not be typed as they were.",
  details: complaints,
});

export const seeWhy = (perform: () => void): Action => ({ label: "See why", perform });

export const textNotLoaded = (cause: string, typeAnyway: (() => void) | undefined): Notice => ({
  kind: "problem",
  message: `That text was not loaded. ${cause}`,
  actions: typeAnyway && [{ label: "Type it anyway", perform: typeAnyway }],
});

export const fileNotLoaded = (name: string, cause: string): Notice => ({
  kind: "problem",
  message: `${name} was not loaded. ${cause}`,
});

export const linkNotOpened = (cause: string): Notice => ({
  kind: "problem",
  message: `That link was not opened. ${cause}`,
});

export const fetching = (name: string, host: string, cancel: () => void): Notice => ({
  kind: "passing",
  message: `Fetching ${name} from ${host}…`,
  actions: [{ label: "Cancel", perform: cancel }],
});

export const notFetched = (name: string, cause: string, tryAgain: () => void, source?: URL): Notice => ({
  ...fileNotLoaded(name, cause),
  actions: [
    { label: "Try again", perform: tryAgain },
    ...(source ? [{ label: "Go to the file", href: source.href }] : []),
  ],
});

/** What an error page, or a network's sign-in page, amounts to. */
export const onlyAPage = (host: string) => `${host} sent a web page with no listing in it.`;

export const printedPage = (name: string, show: () => void): Notice => ({
  ...fileNotLoaded(name, "It is a picture or a PDF, which the machine cannot read."),
  actions: [{ label: "Type from it", perform: show }],
});

export const oneFileAtATime: Notice = {
  kind: "problem",
  message: "Nothing was loaded. The machine holds one program, so give it one file at a time.",
};

export const badSeed: Notice = {
  kind: "problem",
  message: "The seed in this address is not a whole number from 0 to 4294967295, so a random one is in use.",
};

export const jammed = (cause: string, reset: () => void): Notice => ({
  kind: "problem",
  message: "The 6502 has jammed, and only a reset will start it again. Your listing is safe.",
  details: [cause],
  actions: [{ label: "Reset", perform: reset }],
});

export const failed = (cause: string): Notice => ({
  kind: "problem",
  message: "The machine has stopped working. Reload the page to go on from where it was last stored.",
  details: [cause],
  actions: [{ label: "Reload", perform: () => location.reload() }],
});
