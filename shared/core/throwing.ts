// Answering the dice that a rule asks for: first with those typed, then with the app's own.
import type { Rolling, Step } from './dice'

export type Thrown<T> = { thrown: { step: Step; face: number }[] } & (
  { needs?: undefined; fault?: undefined; value: T } | { needs: Step; fault?: string; value?: undefined }
)

/** Stops at the first die that neither has. */
export function throwing<T>(
  rolling: Rolling<T>,
  typed: readonly number[] = [],
  more?: (sides: number) => number | undefined,
): Thrown<T> {
  const thrown: Thrown<T>['thrown'] = []
  let next = rolling.next(0)
  while (!next.done) {
    const step = next.value
    const face = step.hopeless ? 0 : (typed[thrown.length] ?? more?.(step.sides))
    if (face === undefined) return { thrown, needs: step }
    if (!step.hopeless) {
      if (!Number.isInteger(face) || face < 1 || face > step.sides)
        return { thrown, needs: step, fault: `A d${step.sides} has no face ${face}.` }
      thrown.push({ step, face })
    }
    next = rolling.next(face)
  }
  return { thrown, value: next.value }
}

/** "14 3, 00" is three faces. Null for anything else. */
export function readFaces(text: string): number[] | null {
  const words = text.split(/[\s,;]+/).filter(Boolean)
  return words.every((word) => /^\d{1,3}$/.test(word))
    ? words.map((word) => (word === '00' ? 100 : Number(word)))
    : null
}
