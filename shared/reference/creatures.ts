import { capitalised, nameFromId, signed } from '../core/text'
import { GAMES } from '../games'
import type { Creature } from '../model/creature'
import type { Game } from '../model/game'
import { entry, type ReferenceEntry } from './entry'

const listOf = (figures: Record<string, number> = {}, shown: (figure: number) => string = String) =>
  Object.entries(figures)
    .map(([id, figure]) => `${nameFromId(id)} ${shown(figure)}`)
    .join(', ')

function creatureEntry({ system, travel, talents }: Game, creature: Creature): ReferenceEntry {
  const { id, name, text, size, hitDice, hitPoints, ac, movement, speeds, attacks, source = '' } = creature
  const strikes = attacks.map(
    ({ name, count, toHit, damage, plus }) =>
      `${count > 1 ? `${count} ` : ''}${name}, ${travel.toHit(toHit)}, ${damage}${plus ? ` and ${plus}` : ''}`,
  )
  return entry('creature', `${system}/${id}`, {
    system,
    title: name,
    text,
    details: [
      { label: 'Size', text: capitalised(size) },
      { label: 'Hit Dice', text: `${hitDice} (${hitPoints} hit points)` },
      { label: 'Armour Class', text: String(ac) },
      {
        label: capitalised(travel.movementName),
        text: [movement, listOf(speeds)].filter(Boolean).join(', '),
      },
      { label: 'Attacks', text: capitalised(strikes.join('; ')) },
      { label: 'Abilities', text: listOf(creature.abilities) },
      { label: 'Saves', text: listOf(creature.saves, signed) },
      { label: 'Skills', text: listOf(creature.skills, talents.signed ? signed : String) },
      {
        label: 'Special',
        text: capitalised([...(creature.specialAttacks ?? []), ...(creature.qualities ?? [])].join(', ')),
      },
      { label: 'From', text: source },
    ],
  })
}

export const creatureEntries = (): ReferenceEntry[] =>
  Object.values(GAMES).flatMap((game) => game.travel.creatures.map((each) => creatureEntry(game, each)))
