import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const rudeWords = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/**
 * It also flags some real names, so a refusal must not accuse. Numbers are left out: the filter reads digits
 * as letters, which would make a rude word of "Table 455".
 */
export const seemsRude = (name: string): boolean => rudeWords.hasMatch(name.replace(/\b\d+\b/g, ''));
