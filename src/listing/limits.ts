/** Apart from the readers, so that the page can know the limit without carrying them. */
export const MEGABYTE = 2 ** 20;
export const LARGEST_INPUT = 16 * MEGABYTE;
