const A = 'A'.charCodeAt(0);

export const letterOf = (place: number): string => String.fromCharCode(A + place);

/** The places that "b, a" or "BA" names. */
export const placesIn = (letters: string): number[] =>
  [...letters.toUpperCase().replace(/[^A-Z]/g, '')].map((letter) => letter.charCodeAt(0) - A);
