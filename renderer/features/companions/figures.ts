// A companion's numbers, as its owner's tabs name them.
import { capitalised, nameFromId } from '@shared/core/text'
import type { CompanionAttack, CompanionRow } from '@shared/model/companion-rows'
import type { Game } from '@shared/model/game'
import { joined } from '../paper/blocks'
import type { PlayNumber } from '../sheet/play-figures'

/** "wolf, 6 hit dice". */
export const kindOf = ({ name, kind, hitDice }: CompanionRow): string =>
  joined([kind !== name && kind?.toLowerCase(), hitDice && `${hitDice} hit dice`], ', ')

export const strikeName = ({ name, count, instead }: CompanionAttack): string =>
  capitalised(joined([instead && 'or', count > 1 && String(count), name], ' '))

export const speedsOf = ({ speeds = {} }: CompanionRow): string[] =>
  Object.entries(speeds).map(([way, speed]) => `${way} ${speed}`)

export function numbersOf(row: CompanionRow, { talents: { signed }, gear: { pace } }: Game) {
  const its = (what: string, number: PlayNumber['number'], more: Partial<PlayNumber> = {}): PlayNumber => ({
    label: `${row.name}’s ${what}`,
    caption: capitalised(what),
    number,
    ...more,
  })
  const each = (record: CompanionRow['saves'], more: (name: string) => Partial<PlayNumber>) =>
    Object.entries(record).map(([id, number]) => its(nameFromId(id), number, more(nameFromId(id))))
  return {
    max: its('hit points', row.hitPoints.max),
    ac: its('AC', row.ac),
    movement: its(pace.label.toLowerCase(), row.movement),
    initiative: row.initiative && its('initiative', row.initiative, { withSign: true }),
    abilities: each(row.abilities, (name) => ({ caption: name.slice(0, 3) })),
    saves: each(row.saves, (name) => ({
      withSign: true,
      caption: name === 'Reflex' ? 'Ref' : name.slice(0, 4),
    })),
    skills: each(row.skills, () => ({ withSign: signed })),
    attacks: row.attacks.map((attack) => ({
      attack,
      hit: its(attack.name, attack.toHit, {
        caption: strikeName(attack),
        withSign: signed,
        roll: attack.roll,
      }),
      damage: its(`damage bonus with ${attack.name}`, attack.damageBonus, {
        caption: attack.dice,
        withSign: Boolean(attack.dice),
      }),
    })),
  }
}
