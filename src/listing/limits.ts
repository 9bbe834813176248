/** Apart from the readers, so that the page can know the limit without carrying them. */
export const MEGABYTE = 2 ** 20;
export const LARGEST_INPUT = 16 * MEGABYTE;
/** No machine takes a longer line, even when a notation spells out each of its keys. */
export const LONGEST_JUDGED = 4096;
