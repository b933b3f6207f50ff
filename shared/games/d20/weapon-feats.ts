// What feats do to those figures of a weapon that are no sum.
import type { Basis } from './basis'

/** Improved Critical makes "19–20/×2" into "17–20/×2". `choices` are the weapon's names. */
export function criticalWith({ givers }: Basis, written: string, choices: string[]): string {
  const isKeen = givers.some(
    ({ traits, choice, barred }) =>
      !barred && traits?.includes('keen') && (choice === undefined || choices.includes(choice)),
  )
  if (!isKeen) return written
  const [range = '', from = '20'] = /^(\d+) ?[–-] ?20\/?/.exec(written) ?? []
  return `${Math.max(2, 21 - 2 * (21 - Number(from)))}–20/${written.slice(range.length) || '×2'}`
}

export const rangeWith = ({ grants }: Basis, feet: number, thrown: boolean): number =>
  grants.giverOf('far-shot') ? Math.floor(feet * (thrown ? 2 : 1.5)) : feet
