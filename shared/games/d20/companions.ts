// A companion's stat block, grown with its owner's level as its feature says.
import { line, lineIfAny, SOURCE, sum, type Explained, type MaybeLine } from '../../core/explained'
import { capitalised, plural } from '../../core/text'
import { bondOf } from '../../model/bonds'
import type { Companion, CompanionFigures } from '../../model/companion'
import { companionFields } from '../../model/companion-form'
import { companionRows, type Figuring, type Growth } from '../../model/companion-rows'
import { strike, type Strike } from '../../model/creature'
import { D20_SAVES, type D20Save } from '../../model/d20/definitions'
import { ask, optionsFor } from '../../model/form'
import type { Game } from '../../model/game'
import { byAbility, D20_ABILITIES, modifierOf, type D20Ability } from './abilities'
import type { Basis } from './basis'
import { baseSave, levelOf } from './classes'
import { CREATURES } from './content/creatures'
import { SAVE_ABILITY } from './defence'
import { skillById } from './skills/list'

export const COMPANIONS: Game['companions'] = {
  creatures: CREATURES,
  // prettier-ignore
  blank: { animal: true, size: 'medium', hitDice: '1d8', hitPoints: 4, ac: 10, movement: 30, initiative: 0, attacks: [strike('bite', 1, 0, '1d4')],
    abilities: { ...byAbility(() => 10), intelligence: 2 }, saves: { fortitude: 2, reflex: 2, will: 0 }, food: 1, water: 1 },
  fields: companionFields({ movement: 'Speed', toHit: 'Bonus' }, 0, [
    ask.figures('abilities', 'Abilities', optionsFor(D20_ABILITIES), 1, 60),
    ask.figures('saves', 'Saves', optionsFor(D20_SAVES), -20, 100, { signed: true }),
    ask.number('initiative', 'Initiative', -20, 100),
  ]),
  attackProcedure: 'd20.companion-attack',
  stateAt: (points) => (points <= -10 ? 'dead' : points < 0 ? 'dying' : points === 0 ? 'disabled' : null),
}

interface Owner {
  hitPoints: { max: Explained }
  baseAttack: Explained
}

/** "3d8+6" has three. Part of a die counts as one. */
const diceIn = (hitDice: string) => Math.max(1, Number(/^\s*(\d+)(?![\d/])/.exec(hitDice)?.[1] ?? 1))

const animalAttack = (dice: number) => Math.floor((3 * dice) / 4)
const animalSave = (save: D20Save, dice: number) => baseSave(dice, save !== 'will')

/** A penalty is never multiplied. */
const strengthInDamage = (modifier: number, times = 1) =>
  modifier < 0 ? modifier : Math.floor(modifier * times)

const SECONDARY = 0.5

/** With three attacks or more, the lesser ones are at −2 in place of −5. With fewer, the first comes again at −5. */
function withMultiattack(strikes: NonNullable<Growth['strikes']>): NonNullable<Growth['strikes']> {
  const [first] = strikes
  const gain = (amount: number) => line('Multiattack', amount, SOURCE.srd)
  if (sum(strikes.map(({ count, instead }) => (instead ? 0 : count))) >= 3)
    return strikes.map((each) =>
      each.strength === SECONDARY ? { ...each, hit: [...each.hit, gain(3)] } : each,
    )
  return first
    ? [...strikes, { ...first, name: `second ${first.name}`, count: 1, hit: [...first.hit, gain(-5)] }]
    : strikes
}

function growthOf(
  basis: Basis,
  owner: Owner,
  companion: Companion,
  block: CompanionFigures,
  figure: Figuring,
): Growth {
  const bonded = bondOf(companion, basis.character, basis.features)
  const { level = 0, bond = { steps: [] } } = bonded ?? {}
  const reached = bond.steps.filter((step) => step.level <= level)
  const step = reached.at(-1) ?? { level }
  const gifts = reached.flatMap(({ gives = [] }) => gives)
  const fromBond = (amount = 0, what = '') =>
    bonded && lineIfAny(`${bonded.feature.name}, level ${level}${what}`, amount, bonded.feature.source)

  const usual = byAbility((ability) => block.abilities?.[ability] ?? 10)
  const raises: Partial<Record<D20Ability, number>> = {
    strength: step.strength,
    dexterity: step.dexterity,
    intelligence: Math.max(0, (step.intelligence ?? 0) - usual.intelligence),
  }
  const abilities = byAbility((each) => figure(`ability.${each}`, usual[each], fromBond(raises[each])))
  const [was, is] = [
    byAbility((each) => modifierOf(usual[each])),
    byAbility((each) => modifierOf(abilities[each].value)),
  ]
  const fromScore = (ability: D20Ability, amount = is[ability] - was[ability]) =>
    lineIfAny(
      `${capitalised(ability)} ${abilities[ability].value}, not ${usual[ability]}`,
      amount,
      SOURCE.srd,
    )

  const [own, more] = [diceIn(block.hitDice), step.hitDice ?? 0]
  const dice = own + more
  const fromDice = (amount: number) => lineIfAny(`${dice} hit dice, not ${own}`, amount, SOURCE.srd)

  function toSave(save: D20Save): MaybeLine[] {
    const owners = sum(basis.classes.map(({ level, goodSaves }) => baseSave(level, goodSaves.includes(save))))
    const devoted = save === 'will' && gifts.includes('devotion')
    return [
      fromDice(animalSave(save, dice) - animalSave(save, own)),
      bond.sharesSaves &&
        lineIfAny('Its owner’s base save', Math.max(0, owners - animalSave(save, dice)), SOURCE.srd),
      fromScore(SAVE_ABILITY[save]),
      devoted && { ...line('Devotion', 4, SOURCE.srd), type: 'morale', situation: 'enchantment' },
    ]
  }

  function to(key: string): MaybeLine[] {
    const [kind, id = ''] = key.split('.')
    const skillAbility = kind === 'skill' && skillById(id)?.ability
    if (skillAbility) return [fromScore(skillAbility)]
    if (kind === 'save') return D20_SAVES.filter((save) => save === id).flatMap(toSave)
    const lines: Record<string, MaybeLine[]> = {
      ac: [fromBond(step.naturalArmor, ': natural armour'), fromScore('dexterity')],
      initiative: [fromScore('dexterity')],
      movement: [fromBond(step.speed)],
      'hit-points': [
        fromDice(Math.floor(4.5 * dice) - Math.floor(4.5 * own) + more * was.constitution),
        fromScore('constitution', dice * (is.constitution - was.constitution)),
      ],
    }
    return lines[key] ?? []
  }

  const aimOf = (modifiers: typeof is, finesse = block.finesse) =>
    finesse && modifiers.dexterity > modifiers.strength ? 'dexterity' : 'strength'
  const aim = aimOf(is, block.finesse || bond.sharesBody)
  const strikes = block.attacks.map((each: Strike) => ({
    ...each,
    hit: [
      bond.sharesBody
        ? lineIfAny('Its owner’s base attack', owner.baseAttack.value - animalAttack(own), SOURCE.srd)
        : fromDice(animalAttack(dice) - animalAttack(own)),
      lineIfAny(
        `${capitalised(aim)} ${abilities[aim].value}, as it is now`,
        is[aim] - was[aimOf(was)],
        SOURCE.srd,
      ),
    ],
    hurt: [
      each.damage.includes('d') &&
        fromScore(
          'strength',
          strengthInDamage(is.strength, each.strength) - strengthInDamage(was.strength, each.strength),
        ),
    ],
  }))

  const counted = bond.sharesBody ? Math.max(own, levelOf(basis.character)) : dice
  const inWords = (gift: string) =>
    gift.replaceAll('-', ' ') + (gift === 'spell-resistance' ? ` ${level + 5}` : '')
  return {
    role: bonded?.feature.name,
    hitDice: counted === own ? block.hitDice : String(counted),
    abilities,
    to,
    strikes: gifts.includes('multiattack') ? withMultiattack(strikes) : strikes,
    specials: [...gifts.map(inWords), ...(step.tricks ? [plural(step.tricks, 'bonus trick')] : [])],
    healing: counted,
    ...(bond.sharesBody && {
      hitPoints: [
        line(
          `Half its owner’s ${owner.hitPoints.max.value}`,
          Math.floor(owner.hitPoints.max.value / 2),
          SOURCE.srd,
        ),
      ],
    }),
  }
}

export const companionsOf = (basis: Basis, owner: Owner) =>
  companionRows(basis.character, COMPANIONS, (...given) => growthOf(basis, owner, ...given))
