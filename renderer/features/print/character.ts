import { alignmentOf } from '@shared/model/alignments'
import { adnd2eSheet } from '@shared/games/adnd2e/sheet'
import { displayName, raceAndClass, SYSTEM_NAMES } from '@shared/model/describe'
import type { Character } from '@shared/model/character'
import type { SheetBase } from '@shared/model/sheet'
import { nameFromId, numeral, signed } from '@shared/core/text'
import { d20Sheet } from '@shared/games/d20/sheet'
import type { HouseRules } from '@shared/model/house-rules'
import { adnd2ePart } from '../games/adnd2e/printed'
import {
  joined,
  named,
  notesOf,
  table,
  withoutEmpty,
  type Band,
  type Printed,
  type SystemPart,
} from '../paper/blocks'
import { d20Part } from '../games/d20/printed'
import { gearBands } from './gear'

function exceptionBands({ adjustments = [] }: Character, sheet: SheetBase, part: SystemPart): Band[] {
  const names = new Map([
    named('Armour Class', sheet.ac),
    named('Hit points', sheet.hitPoints.max),
    ...part.numbers,
  ])
  const byHand = table(
    'Manual adjustments',
    [
      { title: 'To', width: '52mm' },
      { title: 'Amount', kind: 'small-figure', width: '18mm' },
      { title: 'Reason' },
    ],
    adjustments.map(({ on, amount, reason }) => [
      names.get(on) ?? nameFromId(on.replace(/[.:]/g, ' ')),
      signed(amount),
      reason,
    ]),
    { aside: 'Already counted in the numbers' },
  )
  const waived = table(
    'Waived rules',
    [{ title: 'Rule' }, { title: 'Why it is waived' }],
    sheet.waived.map(({ message, note }) => [message, note]),
  )
  const problems = table(
    'Rule problems',
    [{ title: 'To settle with the GM' }],
    sheet.problems.map(({ message }) => [message]),
  )
  return [[byHand], [waived], [problems]]
}

function assembled(character: Character, sheet: SheetBase, part: SystemPart): Printed {
  const { max, current } = sheet.hitPoints
  return {
    name: displayName(character),
    subtitle: joined([
      raceAndClass(character),
      alignmentOf(character.alignment)?.name ?? character.alignment,
      SYSTEM_NAMES[character.system],
    ]),
    portrait: character.portrait,
    details: [
      { name: 'Player', text: character.player ?? '' },
      ...part.details,
      { name: 'Languages', text: character.languages?.join(', ') ?? '' },
    ].filter(({ text }) => text),
    figures: [
      { label: 'Hit points', value: numeral(max.value) },
      {
        label: 'Hit points now',
        value: '',
        note: current === max.value ? '' : `${numeral(current)} when printed`,
      },
      ...part.figures,
    ],
    sides: [
      part.front,
      [
        ...part.back,
        ...gearBands(character, sheet, part.loads),
        ...exceptionBands(character, sheet, part),
        ...notesOf(character.notes, character.gmNotes),
      ],
    ].map(withoutEmpty),
    forGm: Boolean(character.gmNotes?.trim() || character.gear?.some(({ secret }) => secret)),
  }
}

export function printedCharacter(character: Character, rules: HouseRules): Printed {
  if (character.system === 'd20') {
    const sheet = d20Sheet(character, rules)
    return assembled(character, sheet, d20Part(character, sheet))
  }
  const sheet = adnd2eSheet(character, rules)
  return assembled(character, sheet, adnd2ePart(character, sheet))
}
