/** Keeps the page within what the soft keyboard leaves of the window. iOS covers the page instead of shrinking it. */
export function fitToVisibleArea(): void {
  const view = window.visualViewport;
  const { style } = document.documentElement;
  function fit(): void {
    // A pinch shrinks the view too, and then the page is to stay as it is.
    if (!view || Math.abs(view.scale - 1) > 0.01) return;
    const covered = Math.max(0, Math.round(document.documentElement.clientHeight - view.height));
    style.setProperty("--covered", `${covered}px`);
    style.setProperty("--panned", `${Math.min(covered, view.offsetTop)}px`);
  }
  view?.addEventListener("resize", fit);
  view?.addEventListener("scroll", fit);
}
