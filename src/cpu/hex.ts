/** As the 6502's manuals write it, less the dollar sign. */
export const hex = (value: number, digits: number): string => value.toString(16).toUpperCase().padStart(digits, "0");
