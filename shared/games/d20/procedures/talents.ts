import { nameFromId } from '../../../core/text'
import type { D20Character } from '../../../model/d20/character'
import type { Talents } from '../../../model/talents'
import type { D20Sheet } from '../sheet'
import { skillCheck } from './skill'

/** Shown for every party, since anyone may try them and the wild asks for them. */
const EVERYDAY = ['survival', 'spot', 'listen', 'hide', 'move-silently', 'climb', 'swim']

export const D20_TALENTS: Talents<D20Character, D20Sheet> = {
  noun: 'Skill',
  signed: true,
  plainCheck: skillCheck,
  on: (sheet, { skills = [] }) =>
    sheet.skills.map(({ id, name, specialty, bonus, usable }) => ({
      id,
      name,
      specialty: specialty ?? null,
      number: bonus,
      usable,
      notable: EVERYDAY.includes(id) || skills.some((pick) => pick.id === id && pick.ranks > 0),
    })),
  nameOf: nameFromId,
  offersPlainCheck: () => false,
}
