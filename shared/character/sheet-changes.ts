import { SAVE_NAMES, SAVES } from '../games/adnd2e/saves'
import type { Adnd2eSheet } from '../games/adnd2e/sheet'
import { capitalised, nameFromId, numeral, signed, withSpecialty } from '../core/text'
import { fullAttack } from '../games/d20/attacks'
import type { D20Sheet } from '../games/d20/sheet'
import type { Sheet } from '../games'

type Figure = [label: string, value: string | number | undefined]

function adnd2eFigures(sheet: Adnd2eSheet): Figure[] {
  return [
    ['THAC0', sheet.thac0.value],
    ...SAVES.map((save): Figure => [`Save: ${SAVE_NAMES[save].toLowerCase()}`, sheet.saves[save].value]),
    ['Weapon slots', sheet.slots.weapon.total.value],
    ['Nonweapon slots', sheet.slots.nonweapon.total.value],
    ...sheet.proficiencies.map(({ name, specialty, target }): Figure => [
      withSpecialty(name, specialty),
      target?.value,
    ]),
    ...sheet.weapons.map(({ name, use, rate }): Figure => [`Attacks a round: ${name} (${use})`, rate]),
    ['Backstab', sheet.backstab ? `×${sheet.backstab.value}` : undefined],
    ...sheet.classSkills.flatMap(({ class: id, points, skills }): Figure[] =>
      points
        ? [[`${nameFromId(id)} skill points`, points.total.value]]
        : skills.map(({ name, target }) => [name, `${target.value}%`]),
    ),
    ...sheet.spellcasting.flatMap(({ class: id, levels }) =>
      levels.map(({ level, total }): Figure => [
        `${nameFromId(id)} spells of level ${level}`,
        total.value || undefined,
      ]),
    ),
  ]
}

function d20Figures(sheet: D20Sheet): Figure[] {
  return [
    ...Object.entries(sheet.abilities).map(([ability, score]): Figure => [capitalised(ability), score]),
    ['Base attack', fullAttack(sheet.baseAttack, sheet.attacksARound)],
    ...Object.entries(sheet.saves).map(([save, { value }]): Figure => [
      `${capitalised(save)} save`,
      signed(value),
    ]),
    ['Skill points', sheet.skillPoints.total.value],
    ['Most ranks in a class skill', sheet.level + 3],
    ['Feats to choose', sheet.featSlots.total.value],
    ...sheet.feats.filter(({ grantedBy }) => grantedBy).map(({ name }): Figure => [name, 'free feat']),
  ]
}

const figuresOf = (sheet: Sheet) =>
  new Map<Figure[0], Figure[1]>([
    ['Hit points', sheet.hitPoints.max.value],
    ['AC', sheet.ac.value],
    ['Movement', sheet.movement.value],
    ...(sheet.system === 'd20' ? d20Figures(sheet) : adnd2eFigures(sheet)),
    ...sheet.perks.map(({ name, text }): Figure => [name, text]),
  ])

export interface SheetChange {
  label: string
  /** Null for what is new. */
  from: string | null
  to: string
}

const shown = (value: string | number) => (typeof value === 'number' ? numeral(value) : value)

/** What a new level changes on the sheet. */
export function changesBetween(before: Sheet, after: Sheet): SheetChange[] {
  const old = figuresOf(before)
  return [...figuresOf(after)].flatMap(([label, value]) => {
    const was = old.get(label)
    return value === undefined || value === was
      ? []
      : { label, from: was === undefined ? null : shown(was), to: shown(value) }
  })
}

/** What there is to spend, in words, with the pool that it belongs to. */
export function unspent(
  sheet: Sheet,
): { pool: 'nonweapon' | 'weapon' | 'skills'; left: number; what: string }[] {
  const pools =
    sheet.system === 'd20'
      ? [
          { pool: 'skills' as const, left: sheet.skillPoints.left, what: 'skill point' },
          { pool: 'skills' as const, left: sheet.featSlots.left, what: 'feat' },
        ]
      : [
          { pool: 'nonweapon' as const, left: sheet.slots.nonweapon.left, what: 'nonweapon slot' },
          { pool: 'weapon' as const, left: sheet.slots.weapon.left, what: 'weapon slot' },
          ...sheet.classSkills.map(({ class: id, points }) => ({
            pool: 'skills' as const,
            left: points?.left ?? 0,
            what: `${id} skill point`,
          })),
        ]
  return pools.filter(({ left }) => left > 0)
}
