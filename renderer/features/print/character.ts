import { ongoingMark, woundMarks, woundsInWords } from '@shared/character/standing'
import { capitalised, nameFromId, numeral, signed } from '@shared/core/text'
import { gameOf, pathOf, settingOf, sheetOf } from '@shared/games'
import { alignmentOf } from '@shared/model/alignments'
import type { Character } from '@shared/model/character'
import { spokenInWords } from '@shared/model/languages'
import { PERSONAL_DETAILS } from '@shared/model/character-base'
import { displayName, raceAndClass, SYSTEM_NAMES } from '@shared/model/describe'
import type { HouseRules } from '@shared/model/house-rules'
import { itemKeyStem, type SheetBase } from '@shared/model/sheet'
import { partFor } from '../games/printed'
import {
  joined,
  list,
  named,
  notesOf,
  table,
  withoutEmpty,
  type Band,
  type Printed,
  type SystemPart,
} from '../paper/blocks'
import { companionBand, companionNumbers } from './companions'
import { featureBand } from './features'
import { gearBands } from './gear'
import { spellBands, spellNumbers } from './spells'

function exceptionBands(
  { adjustments = [], gear = [] }: Character,
  sheet: SheetBase,
  part: SystemPart,
): Band[] {
  const numbers = [
    named('Armour Class', sheet.ac),
    named('Hit points', sheet.hitPoints.max),
    ...part.numbers,
    ...spellNumbers(sheet),
    ...sheet.companions.flatMap((row) => companionNumbers(row, gameOf(sheet))),
  ]
  const names = new Map(
    numbers.flatMap(([number, name]) => [[number?.key, name] as const, [number?.itemKey, name] as const]),
  )
  const ofItem = (on: string) => gear.find(({ uid }) => on.startsWith(itemKeyStem(uid!)))?.name
  const byHand = table(
    'Manual adjustments',
    [
      { title: 'To', width: '52mm' },
      { title: 'Amount', kind: 'small-figure', width: '18mm' },
      { title: 'Reason' },
    ],
    adjustments.map(({ on, amount, reason }) => [
      names.get(on) ?? ofItem(on) ?? nameFromId(on.replace(/[.:]/g, ' ')),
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

/** What is on the character now, which the numbers on the page include. */
function standingList(character: Character, sheet: SheetBase) {
  const wounds = woundMarks(character, sheet).map(({ text }) => ({ name: text, text: '' }))
  const ongoing = sheet.ongoing.map((each) => ({ name: ongoingMark(each, sheet).text, text: each.text }))
  return list('Conditions and spells in effect', [...wounds, ...ongoing], 2, {
    aside: 'Already counted in the numbers',
  })
}

export const hasSecrets = ({ gmNotes, gear }: Character): boolean =>
  Boolean(gmNotes?.trim() || gear?.some(({ secret }) => secret))

export function printedCharacter(character: Character, rules: HouseRules): Printed {
  const [sheet, part] = [sheetOf(character, rules), partFor(character, rules)]
  const { max, current } = sheet.hitPoints
  return {
    name: displayName(character),
    subtitle: joined([
      raceAndClass(character),
      alignmentOf(character.alignment)?.name ?? character.alignment,
      settingOf(character)?.name ?? SYSTEM_NAMES[character.system],
    ]),
    portrait: character.portrait,
    details: [
      { name: 'Player', text: character.player ?? '' },
      { name: 'Heroic path', text: pathOf(character)?.name ?? '' },
      ...part.details,
      {
        name: 'Languages',
        text: (sheet.languages?.rows.map(spokenInWords) ?? character.languages)?.join(', ') ?? '',
      },
      ...PERSONAL_DETAILS.map((detail) => ({
        name: capitalised(detail),
        text: String(character[detail] ?? ''),
      })),
    ].filter(({ text }) => text),
    figures: [
      { label: 'Hit points', value: numeral(max.value) },
      {
        label: 'Hit points now',
        value: '',
        note: joined(
          [current !== max.value && `${numeral(current)} when printed`, ...woundsInWords(sheet.hitPoints)],
          ', ',
        ),
      },
      ...part.figures,
    ],
    sides: [
      [[standingList(character, sheet)], ...part.front],
      spellBands(sheet),
      [
        featureBand(sheet, settingOf(character)?.caution),
        ...sheet.companions.map((row) => companionBand(row, character, gameOf(character))),
        ...part.back,
        ...gearBands(character, rules, part.loads),
        ...exceptionBands(character, sheet, part),
        ...notesOf(character.notes, character.gmNotes),
      ],
    ].map(withoutEmpty),
    forGm: hasSecrets(character),
  }
}
