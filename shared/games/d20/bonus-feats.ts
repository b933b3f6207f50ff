// Which feats pay for the bonus feats that must come from a list.
import { listed } from '../../core/text'
import { nameIn, type Content } from '../../model/definitions/content'
import type { FeatSlot } from './training'

export const FEAT_TAGS = {
  fighter: 'Fighter feat',
  metamagic: 'Metamagic feat',
  'item-creation': 'Item creation feat',
}

/** A feat that is on no list may have any tag, for all that is known. */
export function fits({ from }: FeatSlot, id: string, content: Content): boolean {
  const feat = content.feat.get(id)
  return [id, ...(feat ? (feat.tags ?? []) : Object.keys(FEAT_TAGS))].some((each) => from.includes(each))
}

/** Once the first list that is in step has its pick, the later ones offer only the feat in the same place. */
function keptInStep(slots: FeatSlot[], feats: { id: string }[]): FeatSlot[] {
  const first = slots.find(({ inStep }) => inStep)
  const places = first?.from.flatMap((id, place) => (feats.some((feat) => feat.id === id) ? place : [])) ?? []
  return slots.map((slot) =>
    slot.inStep && slot !== first && places.length
      ? { ...slot, from: slot.from.filter((_, place) => places.includes(place)) }
      : slot,
  )
}

function entryInWords(entry: string, content: Content): string {
  if (content.feat.has(entry) || ![...content.feat.values()].some(({ tags }) => tags?.includes(entry)))
    return nameIn(content, 'feat', entry)
  return `any ${entry.replaceAll('-', ' ')} feat`
}

/** "any metamagic feat or Spell Mastery". */
export const listInWords = (from: string[], content: Content): string =>
  listed(
    from.map((entry) => entryInWords(entry, content)),
    'or',
  )

/**
 * Fills as many slots as can be filled, since lists overlap: a feat gives up its slot if it has another.
 * Those that lack a prerequisite go first, to the slots that ask for none.
 */
export function filledSlots<F extends { id: string }>(
  all: FeatSlot[],
  feats: F[],
  isLacking: (feat: F) => boolean,
  content: Content,
): { open: FeatSlot[]; excused: F[]; slotOf(feat: F): FeatSlot | undefined } {
  const slots = keptInStep(all, feats)
    .filter(({ from }) => from.length)
    .map((slot) => ({ slot, paidBy: null as F | null }))
  const excused: F[] = []
  const place = (feat: F, tried = new Set<object>()): boolean =>
    slots.some((each) => {
      const { slot, paidBy } = each
      if (
        tried.has(each) ||
        !fits(slot, feat.id, content) ||
        (excused.includes(feat) && !slot.noPrerequisites)
      )
        return false
      tried.add(each)
      if (paidBy && !place(paidBy, tried)) return false
      each.paidBy = feat
      return true
    })

  for (const feat of feats.filter(isLacking)) {
    excused.push(feat)
    if (!place(feat)) excused.pop()
  }
  for (const feat of feats) if (!excused.includes(feat)) place(feat)
  return {
    open: slots.flatMap(({ slot, paidBy }) => (paidBy ? [] : slot)),
    excused,
    slotOf: (feat) => slots.find(({ paidBy }) => paidBy === feat)?.slot,
  }
}
