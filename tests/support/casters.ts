import { addSpell } from '@shared/character/commands/spells'
import { sheetOf } from '@shared/games'
import { rowsOf } from '@shared/model/spells/spellcasting'
import { plain } from './bonuses'
import { after } from './characters'

/** `classes` reads like "cleric 3 / wizard 1". */
export const caster = (system, classes, change = {}) =>
  plain(system, {
    classes: classes
      .split(' / ')
      .map((each) => ({ id: each.split(' ')[0], level: Number(each.split(' ')[1]) })),
    ...change,
  })

/** With these spells added to its first class, each as "barkskin 2". */
export const knowing = (who, ...spells) =>
  after(
    who,
    spells.map((each) =>
      addSpell(who.classes[0].id, Number(each.split(' ')[1]), { id: each.split(' ')[0], name: each }),
    ),
  )

export const castingOf = (who) => sheetOf(who).spellcasting[0]

export const rowOf = (who, title) => rowsOf(castingOf(who)).find((row) => row.title === title)

export const uidOf = (who, title) => rowOf(who, title).uid

export const complaints = (who) =>
  sheetOf(who).problems.flatMap(({ key, message }) => (key.includes(':spells.') ? message : []))
