/** Soft keyboards rewrite words as they go, which a terminal cannot follow. So they get a real field, a line at a time. */
export function watchLineField(form: HTMLFormElement, field: HTMLInputElement, type: (text: string) => void): void {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    type(`${field.value}\n`);
    field.value = "";
    field.focus();
  });
}
