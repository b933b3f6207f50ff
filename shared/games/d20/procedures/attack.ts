import { refuse } from '../../../core/answer'
import { dice, die, reach, type Rolling } from '../../../core/dice'
import { line, lineIfAny, plus, SOURCE } from '../../../core/explained'
import { choices, number, text } from '../../../core/inputs'
import { capitalised, numeral, plural } from '../../../core/text'
import { damageDice } from '../../../model/gear/damage'
import { breakageText, NO_WEAR } from '../../../model/gear/wear'
import { outcome } from '../../../model/procedure'
import { situations, ticksFor } from '../../../model/situations'
import { attacksOn, type WeaponAttack } from '../attacks'
import { withEnemiesOnce } from '../enemies'
import { DC_RANGE, difficulty, procedure, spendingOf, type Roller } from './define'
import { extraDamage, extraDiceTicks } from './extra-dice'

const TACTICS = { flanking: 'Flanking', charging: 'Charging' }

/** "19–20/×2" threatens from 19, and doubles the damage. */
const criticalOf = (written = '') => ({
  from: Number(/^(\d+) ?[–-]/.exec(written)?.[1] ?? 20),
  times: Number(/[×x] ?(\d)/i.exec(written)?.[1] ?? 2),
})

/** Null where the damage is not plain dice, such as "1d6 and poison". A hit always does at least 1. */
function* damageOf(
  { dice: written, damageBonus, energies = [] }: WeaponAttack,
  times: number,
): Rolling<number | null> {
  const plain = damageDice(written ?? '')
  if (!plain) return null
  const rolled = yield* dice(plain.count * times, plain.sides, 'Damage')
  let total = Math.max(1, rolled + (plain.add + damageBonus.value) * times)
  for (const energy of energies) total += yield* die(6, capitalised(energy))
  return total
}

function rangeLine({ name, range, ammunition }: WeaponAttack, feet: number) {
  if (!range) return null
  const increments = ammunition === null ? 5 : 10
  if (feet > range * increments)
    refuse(
      'not-allowed',
      `${name} reaches ${increments} range increments, which is ${range * increments} feet.`,
    )
  return lineIfAny(`${feet} feet away`, -2 * Math.floor(feet / range), SOURCE.srd)
}

/** A smite is spent by the attack that it is ticked for, hit or miss. */
const usesTicked = ({ sheet, basis }: Pick<Roller, 'sheet' | 'basis'>, ticked: string[]) =>
  sheet.features
    .filter(({ feature }) =>
      basis.content.feature.get(feature)!.bonuses?.some(({ when }) => when && ticked.includes(when)),
    )
    .flatMap(spendingOf)

export const attack = procedure({
  id: 'd20.attack',
  listedBy: { input: 'weapon', word: 'attack' },

  name: 'Attack',
  family: 'Attack or save',
  rule: 'Roll a d20 and add the attack bonus. Reaching the foe’s AC hits. A 20 always hits and a 1 always misses. A hit in the weapon’s critical range is rolled again, and a second hit multiplies the damage.',
  inputs: {
    weapon: text('Weapon', { default: 'melee' }),
    ac: number('The foe’s AC', { required: true, example: 15, ...DC_RANGE }),
    attack: number('Which attack of the round', { default: 1, min: 1, max: 8 }),
    feet: number('Distance, if shot or thrown', { default: 0, max: 10_000, unit: 'feet' }),
    tactics: choices('In melee', TACTICS),
    situations,
  },
  fromSheet: (who) => {
    const { sheet } = who
    const attacks = attacksOn(sheet)
    const inMelee = attacks.filter(({ ranged }) => !ranged)
    return {
      weapon: {
        options: attacks.map(({ id, name }) => ({ value: id, label: name })),
        default: attacks[0]!.id,
      },
      attack: { hidden: attacks.every(({ sequence }) => sequence.length === 1) },
      situations: {
        options: [
          ...attacks.flatMap(({ id, bonus, weapon }) =>
            ticksFor([bonus, withEnemiesOnce(weapon?.damageBonus)], { weapon: id }),
          ),
          ...extraDiceTicks(who),
        ],
      },
      feet: { hidden: !sheet.weapons.some(({ range }) => range) },
      tactics: {
        options: inMelee.flatMap(({ id }) =>
          Object.entries(TACTICS).map(([value, label]) => ({ value, label, when: { weapon: id } })),
        ),
      },
    }
  },
  *resolve({ name, sheet, basis, input, modifier, now: ticked }) {
    const { bonus, ranged, sequence, weapon } =
      attacksOn(sheet).find(({ id }) => id === input.weapon) ??
      refuse('not-allowed', `${name} carries no weapon called ${input.weapon}.`)
    const later =
      sequence[input.attack - 1] ??
      refuse('not-allowed', `${name} has ${plural(sequence.length, 'such attack')} a round.`)
    const now = plus(
      ticked(bonus),
      lineIfAny(`Attack ${input.attack} of the round`, later, SOURCE.srd),
      weapon && rangeLine(weapon, input.feet),
      ...[...new Set(ranged ? [] : input.tactics)].map((tactic) => line(TACTICS[tactic], 2, SOURCE.srd)),
      modifier,
    )
    const ac = difficulty('The foe’s AC', input.ac, SOURCE.gm)
    const { success, result, face } = yield* reach(now, ac, 'Attack', { naturals: true })

    const { from, times } = criticalOf(weapon?.critical)
    const threat = success && face >= from
    // A plain die and not a check: the attack has hit, whatever it shows.
    const second = threat ? yield* die(20, 'Confirm the critical') : 1
    const critical = second === 20 || (second > 1 && second + now.value >= input.ac)
    const blow = !success
      ? 0
      : weapon
        ? yield* damageOf({ ...weapon, damageBonus: ticked(weapon.damageBonus) }, critical ? times : 1)
        : null
    const damage = blow && blow + (yield* extraDamage({ sheet, basis }, input.situations))

    const what = critical ? `scores a critical hit (×${times})` : success ? 'hits' : 'misses'
    const how =
      face === 1 || face === 20
        ? `with a natural ${face}`
        : `with ${numeral(result)} against AC ${numeral(input.ac)}`
    const dealt = damage ? `, for ${damage} damage` : success && weapon?.dice ? `, for ${weapon.damage}` : ''
    const unconfirmed = threat && !critical ? ' The critical is not confirmed.' : ''
    const wear = weapon?.wear ?? NO_WEAR
    return outcome(
      success,
      `${name} ${what}, ${how}${dealt}.${unconfirmed}${breakageText(wear)}`,
      { result, damage, threat, critical },
      [...wear.effects, ...usesTicked({ sheet, basis }, input.situations)],
    )
  },
  reminders: ({ sheet, input }) => [
    input.tactics.includes('charging') && 'A charge allows one attack, and costs 2 AC until the next turn.',
    sheet.weapons.some(({ id, ammunition }) => id === input.weapon && ammunition === 0) &&
      'The gear holds no ammunition for it.',
    sheet.weapons.some(({ id }) => id === input.weapon)
      ? 'Cover, concealment and a foe in melee with a friend are for the GM’s modifier.'
      : 'Without proficiency in the weapon, the GM’s modifier is −4.',
  ],
})
