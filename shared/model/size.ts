// prettier-ignore
export const SIZES = ['fine', 'diminutive', 'tiny', 'small', 'medium', 'large', 'huge', 'gargantuan', 'colossal'] as const
export type Size = (typeof SIZES)[number]
