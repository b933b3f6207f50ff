// Which feats pay for the bonus feats that must come from a list.
import { listed } from '../../core/text'
import { nameIn, type Content } from '../../model/definitions/content'
import type { FeatSlot } from './training'

export const FEAT_TAGS = {
  fighter: 'Fighter feat',
  metamagic: 'Metamagic feat',
  'item-creation': 'Item creation feat',
}

export const fits = ({ from }: FeatSlot, id: string, content: Content): boolean =>
  [id, ...(content.feat.get(id)?.tags ?? [])].some((each) => from.includes(each))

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
): { open: FeatSlot[]; excused: F[] } {
  const slots = all.filter(({ from }) => from.length).map((slot) => ({ slot, paidBy: null as F | null }))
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
  return { open: slots.flatMap(({ slot, paidBy }) => (paidBy ? [] : slot)), excused }
}
