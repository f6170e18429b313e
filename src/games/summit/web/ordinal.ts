const RULES = new Intl.PluralRules('en-GB', { type: 'ordinal' });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

export const ordinal = (place: number): string => place + (SUFFIXES[RULES.select(place)] ?? 'th');
