// A character in the shape of an animal: its body is the animal's, and its gear melds into it.
import { line, lineIfAny, partsOf, SOURCE } from '../../core/explained'
import { capitalised, idFromName } from '../../core/text'
import { bonus } from '../../model/bonus'
import type { Creature, Strike } from '../../model/creature'
import type { D20Character } from '../../model/d20/character'
import type { FeatureDefinition } from '../../model/definitions/common'
import { damageDice, damageText } from '../../model/gear/damage'
import { NO_WEAR } from '../../model/gear/wear'
import type { Giver } from '../../model/grants'
import { adjustable, type Perk } from '../../model/sheet'
import { abilityLine } from './abilities'
import type { Attacks, WeaponAttack } from './attacks'
import type { Basis } from './basis'
import { CREATURES } from './content/creatures'

const ANIMALS = CREATURES.filter(({ animal, abilities }) => animal && abilities)

export const PHYSICAL = ['strength', 'dexterity', 'constitution']

/** As Polymorph has it. */
const MOST_HIT_DICE = 15

const hitDiceOf = ({ hitDice }: Creature) => Number(/^(\d+)d/.exec(hitDice)?.[1] ?? 1)

export const shapesOpenTo = ({ shapes = [] }: FeatureDefinition, level: number) =>
  ANIMALS.filter(
    (animal) =>
      hitDiceOf(animal) <= Math.min(level, MOST_HIT_DICE) &&
      shapes.some((each) => each.size === animal.size && level >= each.level),
  )
    .map(({ id, name }) => ({ id, name }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'))

export const shapeOf = ({ inEffect = [] }: D20Character): Creature | undefined =>
  ANIMALS.find(({ id }) => inEffect.some(({ shape }) => shape === id))

export const withGearMelded = ({ coins, ...character }: D20Character): D20Character => ({
  ...character,
  gear: character.gear?.map((item) => ({ ...item, stowed: true })),
})

export const inOwnShape = (character: D20Character): D20Character => ({
  ...character,
  inEffect: character.inEffect?.filter(({ shape }) => !shape),
})

export const hideOf = ({ name, naturalArmor = 0 }: Creature): Giver => ({
  name: `${name}’s hide`,
  source: SOURCE.srd,
  level: 1,
  bonuses: [bonus('ac', naturalArmor, 'natural-armor')],
})

export function shapePerk({ name, speeds = {}, specialAttacks = [] }: Creature): Perk {
  const ways = Object.entries(speeds).map(([way, feet]) => `${way} ${feet} ft`)
  return {
    name: `As a ${name.toLowerCase()}`,
    text: capitalised([...ways, ...specialAttacks, 'cannot speak'].join(', ')),
  }
}

const SECONDARY = -5

function naturalAttack(
  basis: Basis,
  { melee }: Attacks,
  { name, count, damage, strength = 1, plus }: Strike,
): WeaponAttack {
  const { character, grants } = basis
  const id = idFromName(name)
  const names = [id, 'natural']
  const { label, amount } = abilityLine(basis, 'strength')
  const finesse = grants.giverOf('finesse')
  const written = damageDice(damage)
  const dice = written && (written.count ? `${written.count}d${written.sides}` : '1')
  const damageBonus = adjustable(
    character,
    `damage:${id}`,
    lineIfAny(
      amount > 0 && strength !== 1 ? `${label} × ${strength}` : label,
      amount > 0 ? Math.floor(amount * strength) : amount,
      SOURCE.srd,
    ),
    ...grants.to(['damage', 'damage.melee'], names),
  )
  return {
    id,
    name: `${capitalised(name)}${count > 1 ? ` × ${count}` : ''}`,
    ranged: false,
    proficient: true,
    sequence: [0],
    bonus: adjustable(
      character,
      `attack:${id}`,
      ...partsOf(melee),
      finesse &&
        lineIfAny(
          `${finesse.name}: Dexterity for Strength`,
          Math.max(0, abilityLine(basis, 'dexterity').amount - amount),
          finesse.source,
        ),
      strength === 0.5 && line('A secondary attack', SECONDARY, SOURCE.srd),
      ...grants.to(['attack', 'attack.melee'], names, (_, { weapons, chosen }) =>
        Boolean(weapons?.length || chosen),
      ),
    ),
    dice,
    damageBonus,
    damage: [dice ? damageText(dice, damageBonus.value) : damage, plus].filter(Boolean).join(' and '),
    critical: '×2',
    range: null,
    ammunition: null,
    wear: NO_WEAR,
  }
}

/** Claws and fangs gain no further attacks from a high base attack. */
export const attacksInShape = (basis: Basis, attacks: Attacks): Attacks =>
  basis.shape
    ? {
        ...attacks,
        attacksARound: 1,
        sequences: { melee: [0], ranged: [0] },
        weapons: basis.shape.attacks.map((each) => naturalAttack(basis, attacks, each)),
      }
    : attacks
