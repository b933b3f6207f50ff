// The steps that a procedure asks for. The rules never roll: each step is answered with a face.
import type { Explained } from './explained'

/** A roll that succeeds or fails, with the numbers that decide it. */
export interface Test {
  target: Explained | null
  bonus: Explained | null
  dc: Explained | null
  passes(face: number): boolean
}

export interface Step {
  sides: number
  label: string
  test?: Test
  /** The face changes which checks follow, or the outcome, so the odds must try every face. */
  steers?: boolean
  /** The test fails with no die rolled. */
  hopeless?: boolean
}

export type Rolling<T> = Generator<Step, T, number>

export function* die(sides: number, label: string, { steers = false } = {}): Rolling<number> {
  return yield { sides, label, steers }
}

/** The total of several dice, asked for one by one. */
export function* dice(count: number, sides: number, label: string): Rolling<number> {
  let total = 0
  for (let n = 1; n <= count; n++)
    total += yield* die(sides, count > 1 ? `${label}, die ${n} of ${count}` : label)
  return total
}

const underTest = (target: Explained, passes: Test['passes']): Test => ({
  target,
  bonus: null,
  dc: null,
  passes,
})

/** A 2e check: at or under the target on d20, and a natural 20 fails. `margin` is 0 on success. */
export function* check(target: Explained, label = 'Check') {
  const passes = (face: number) => face < 20 && face <= target.value
  const face: number = yield { sides: 20, label, test: underTest(target, passes) }
  const success = passes(face)
  return { face, success, margin: success ? 0 : Math.max(1, face - target.value) }
}

/** A check that is lost before the die is thrown. Its target is still reported. */
export function* hopelessCheck(target: Explained): Rolling<void> {
  yield { sides: 20, label: 'Check', test: underTest(target, () => false), hopeless: true }
}

/** At or under the target, on a die of so many sides. */
export function* underCheck(sides: number, target: Explained, label = 'Check') {
  const passes = (face: number) => face <= target.value
  const face: number = yield { sides, label, test: underTest(target, passes) }
  return { face, success: passes(face) }
}

export const percentCheck = (target: Explained, label?: string) => underCheck(100, target, label)

/** d20 + bonus must reach the DC. With `naturals`, as for attacks, a 20 succeeds and a 1 fails. */
export function* reach(bonus: Explained, dc: Explained, label = 'Check', { naturals = false } = {}) {
  const passes = (face: number) =>
    naturals && (face === 1 || face === 20) ? face === 20 : face + bonus.value >= dc.value
  const face: number = yield { sides: 20, label, test: { target: null, bonus, dc, passes } }
  const result = face + bonus.value
  return { face, success: passes(face), result, over: result - dc.value }
}

export const facesOf = (sides: number): number[] => Array.from({ length: sides }, (_, index) => index + 1)

/** The chance of a 2e check against this target. */
export const chanceUnder = (target: number): number => Math.min(19, Math.max(0, target)) / 20
