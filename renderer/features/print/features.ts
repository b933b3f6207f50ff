import { plural, signed } from '@shared/core/text'
import type { FeatureRow, SheetBase } from '@shared/model/sheet'
import { joined, list, type Band, type Entry } from '../paper/blocks'
import { titleOf } from '../play/feature-figures'

const MOST_BOXES = 20

function entryOf(row: FeatureRow): Entry {
  const { uses, spent, check, dc, pool, weekly, text } = row
  const count = uses && `${pool ? plural(uses.value, 'point') : uses.value} a ${weekly ? 'week' : 'day'}`
  const isBoxed = uses && uses.value <= MOST_BOXES
  return {
    name: joined(
      [
        titleOf(row),
        check && signed(check.value),
        dc && `DC ${dc.value}`,
        count,
        !isBoxed && spent > 0 && `${spent} spent`,
      ],
      ', ',
    ),
    text,
    ...(isBoxed && { boxes: uses.value, ticked: spent }),
  }
}

/** Those with uses come first, each with a box to tick for every use. */
export const featureBand = ({ features }: SheetBase, footnote?: string): Band => [
  list('Features', features.toSorted((a, b) => Number(!a.uses) - Number(!b.uses)).map(entryOf), 2, {
    footnote,
  }),
]
