import type { Amount } from '../../../../model/bonus'

export const EACH_LEVEL = { growth: { every: 1 } }

export const ONCE = { amount: 1 }

/** 10, half the level and this ability's modifier. */
export const usualDc = (ability: string): Amount => ({ amount: 10, growth: { every: 2 }, ability })

/** A figure that rises at `first`, and every so many levels up to 20. `words` gets the step, from 1. */
export const rising = (first: number, every: number, words: (step: number) => string): [number, string][] =>
  Array.from({ length: Math.floor((20 - first) / every) + 1 }, (_, below) => [
    first + below * every,
    words(below + 1),
  ])
