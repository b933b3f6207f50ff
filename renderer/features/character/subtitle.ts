import { xpInWords } from '@shared/character/xp-in-words'
import { numeral } from '@shared/core/text'
import { pathOf, type Sheet } from '@shared/games'
import { alignmentOf } from '@shared/model/alignments'
import type { Character } from '@shared/model/character'
import { raceAndClass } from '@shared/model/describe'
import { SCREENS } from '../games'
import { joined } from '../paper/blocks'

/** Under the name on the Play tab, which has the figures itself. */
export function whoTheyAre(character: Character, sheet: Sheet, party?: string): string {
  return joined([
    raceAndClass(character),
    pathOf(character)?.name,
    alignmentOf(character.alignment)?.name ?? character.alignment,
    xpInWords(character, sheet),
    party && `with ${party}`,
  ])
}

/** On the other tabs, where an edit may change them. */
export const keyFigures = (character: Character, sheet: Sheet): string =>
  joined([
    raceAndClass(character),
    `HP ${numeral(sheet.hitPoints.current)}/${sheet.hitPoints.max.value}`,
    `AC ${numeral(sheet.ac.value)}`,
    ...SCREENS[character.system].headline(sheet),
  ])
