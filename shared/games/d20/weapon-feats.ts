// What feats and magic do to those figures of a weapon that are no sum.
import type { Basis } from './basis'
import type { Arm } from './proficiency'

/** Improved Critical makes "19–20/×2" into "17–20/×2". A keen edge does the same, and no more. */
export function criticalWith({ givers }: Basis, written: string, { choices, tags }: Arm): string {
  const isKeen = givers.some(
    ({ traits, choice, barred }) =>
      !barred && traits?.includes('keen') && (choice === undefined || choices.includes(choice)),
  )
  if (!isKeen && !tags.includes('keen-edge')) return written
  const [range = '', from = '20'] = /^(\d+) ?[–-] ?20\/?/.exec(written) ?? []
  return `${Math.max(2, 21 - 2 * (21 - Number(from)))}–20/${written.slice(range.length) || '×2'}`
}

/** Two multipliers add up, as the SRD's always do: doubled twice is tripled. */
export function rangeWith({ grants }: Basis, feet: number, { figures, tags }: Arm): number {
  const farShot = grants.giverOf('far-shot') ? (figures.thrown ? 1 : 0.5) : 0
  return Math.floor(feet * (1 + farShot + Number(tags.includes('distance'))))
}
