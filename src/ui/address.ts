/** What a link to the page can ask for. Links outlive releases, so each parameter here is a promise. */

const LARGEST_SEED = 2 ** 32 - 1;

/** `?seed=N` makes `RND` give the same game every time. */
export function seedIn(search: string): number | "none" | "invalid" {
  const seed = new URLSearchParams(search).get("seed");
  if (seed === null) return "none";
  return /^\d+$/.test(seed) && Number(seed) <= LARGEST_SEED ? Number(seed) : "invalid";
}
