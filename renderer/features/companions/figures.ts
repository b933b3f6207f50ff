// A companion's numbers, as its owner's tabs name them.
import { capitalised, nameFromId } from '@shared/core/text'
import { companionCheck, companionRollId, skillName } from '@shared/games/d20/procedures/companion-check'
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

export function numbersOf(row: CompanionRow, { system, talents: { signed }, gear: { pace } }: Game) {
  const its = (what: string, number: PlayNumber['number'], more: Partial<PlayNumber> = {}): PlayNumber => ({
    label: `${row.name}’s ${what}`,
    caption: capitalised(what),
    number,
    ...more,
  })
  const rolled = (kind: 'save' | 'skill', id: string): Partial<PlayNumber> => ({
    withSign: signed,
    ...(system === companionCheck.system && {
      roll: { procedure: companionCheck.id, with: { roll: companionRollId(row.uid, kind, id) } },
    }),
  })
  return {
    max: its('hit points', row.hitPoints.max),
    ac: its('AC', row.ac),
    movement: its(pace.label.toLowerCase(), row.movement),
    initiative: row.initiative && its('initiative', row.initiative, { withSign: true }),
    abilities: Object.entries(row.abilities).map(([id, number]) =>
      its(nameFromId(id), number, { caption: capitalised(id.slice(0, 3)) }),
    ),
    saves: Object.entries(row.saves).map(([id, number]) =>
      its(nameFromId(id), number, {
        caption: capitalised(id.slice(0, id === 'reflex' ? 3 : 4)),
        ...rolled('save', id),
      }),
    ),
    skills: Object.entries(row.skills).map(([id, number]) => its(skillName(id), number, rolled('skill', id))),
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
