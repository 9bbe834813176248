/** The ways a listing reaches the page: pasted or dropped anywhere on it, or chosen with Open. */

export interface Receiver {
  text(text: string): void;
  files(files: readonly File[]): void;
}

const isInEditor = (event: Event): boolean =>
  event.composedPath().some((each) => each instanceof HTMLElement && each.isContentEditable);

const isTextForEditor = (event: DragEvent): boolean =>
  isInEditor(event) && !event.dataTransfer?.types.includes("Files");

export function receiveTransfers(picker: HTMLInputElement, receiver: Receiver): void {
  // In the capture phase, because xterm.js would keep the paste to itself.
  document.addEventListener(
    "paste",
    (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (event.target instanceof HTMLInputElement && event.target.type === "text" && /^.+$/.test(text)) return;
      if (text && isInEditor(event)) return;
      event.preventDefault();
      event.stopPropagation();
      // A word processor offers a picture beside its text, and a file manager the name beside its file.
      const files = [...(event.clipboardData?.files ?? [])].filter(({ type }) => !text || !type.startsWith("image/"));
      deliver(files, text);
    },
    { capture: true },
  );

  const showDropZone = (shown: boolean) => document.body.classList.toggle("dropping", shown);
  document.addEventListener("dragover", (event) => {
    if (isTextForEditor(event)) return;
    event.preventDefault();
    showDropZone(true);
  });
  document.addEventListener("dragleave", () => showDropZone(false));
  document.addEventListener("drop", (event) => {
    if (isTextForEditor(event)) return;
    event.preventDefault();
    showDropZone(false);
    deliver([...(event.dataTransfer?.files ?? [])], event.dataTransfer?.getData("text/plain") ?? "");
  });

  picker.addEventListener("change", () => {
    deliver([...(picker.files ?? [])], "");
    picker.value = ""; // so that choosing the same file again is a change
  });

  function deliver(files: readonly File[], text: string): void {
    if (files.length > 0) receiver.files(files);
    else if (text) receiver.text(text);
  }
}
