export const isDate = (text: string): boolean => /^\d{4}-\d\d-\d\d$/.test(text);

/** Counts from March, so that a leap day ends its year. */
function dayNumber(date: string): number {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  const years = month < 3 ? year - 1 : year;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return 365 * years + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + day;
}

/** Pure code has no `Date`. */
export const daysBetween = (from: string, to: string): number => dayNumber(to) - dayNumber(from);
