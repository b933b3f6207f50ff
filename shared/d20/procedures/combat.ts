import { damageDice } from '../../gear/damage'
import { refuse } from '../../core/answer'
import { dice, reach, type Rolling } from '../../core/dice'
import { line, lineIfAny, plus, SOURCE } from '../../core/explained'
import { choice, flag, number, text } from '../../core/inputs'
import { outcome } from '../../core/procedure'
import { capitalised, numeral, plural } from '../../core/text'
import { LATER_ATTACK, type WeaponAttack } from '../attacks'
import { D20_SAVES } from '../classes'
import type { D20Sheet } from '../sheet'
import { bonusNow, DC_RANGE, difficulty, gmsDifficulty, procedure, situations, ticksFor } from './define'
import { givenDc, plainOutcome } from './skill'

type Attack = Pick<WeaponAttack, 'id' | 'name' | 'bonus' | 'ranged'> & { weapon?: WeaponAttack }

const attacksOn = (sheet: D20Sheet): Attack[] => [
  ...sheet.weapons.map((weapon) => ({ ...weapon, weapon })),
  { id: 'melee', name: 'Any melee attack', bonus: sheet.melee, ranged: false },
  { id: 'ranged', name: 'Any ranged attack', bonus: sheet.ranged, ranged: true },
]

/** Null where the damage is not plain dice, such as "1d6 and poison". A hit always does at least 1. */
function* damageOf({ dice: written, damageBonus }: WeaponAttack): Rolling<number | null> {
  const plain = damageDice(written ?? '')
  if (!plain) return null
  return Math.max(1, (yield* dice(plain.count, plain.sides, 'Damage')) + plain.add + damageBonus.value)
}

export const attack = procedure({
  id: 'd20.attack',
  name: 'Attack',
  family: 'Attack or save',
  rule: 'Roll a d20 and add the attack bonus. Reaching the foe’s AC hits. A 20 always hits and a 1 always misses.',
  inputs: {
    weapon: text('Weapon', { default: 'melee' }),
    ac: number('The foe’s AC', { required: true, example: 15, ...DC_RANGE }),
    attack: number('Which attack of the round', { default: 1, min: 1, max: 4 }),
    feet: number('Distance, if shot or thrown', { default: 0, max: 10_000, unit: 'feet' }),
    flanking: flag('Flanking, in melee'),
    charging: flag('Charging, in melee'),
  },
  fromSheet: ({ sheet }) => {
    const options = attacksOn(sheet).map(({ id, name }) => ({ value: id, label: name }))
    return { weapon: { options, default: options[0]!.value } }
  },
  *resolve({ name, sheet, input, modifier }) {
    const { bonus, ranged, weapon } =
      attacksOn(sheet).find(({ id }) => id === input.weapon) ??
      refuse('not-allowed', `${name} carries no weapon called ${input.weapon}.`)
    if (input.attack > sheet.attacksARound)
      refuse('not-allowed', `${name}’s base attack allows ${plural(sheet.attacksARound, 'attack')} a round.`)
    const now = plus(
      bonus,
      lineIfAny(`Attack ${input.attack} of the round`, (input.attack - 1) * LATER_ATTACK, SOURCE.srd),
      !!weapon?.range &&
        lineIfAny(`${input.feet} feet away`, -2 * Math.floor(input.feet / weapon.range), SOURCE.srd),
      !ranged && input.flanking && line('Flanking', 2, SOURCE.srd),
      !ranged && input.charging && line('Charging', 2, SOURCE.srd),
      modifier,
    )
    const { success, result, face } = yield* reach(
      now,
      difficulty('The foe’s AC', input.ac, SOURCE.gm),
      'Attack',
      { naturals: true },
    )
    const how =
      face === 1 || face === 20
        ? `with a natural ${face}`
        : `with ${numeral(result)} against AC ${numeral(input.ac)}`
    if (!success) return outcome(false, `${name} misses, ${how}.`, { result, damage: 0, threat: false })
    const damage = weapon ? yield* damageOf(weapon) : null
    const threat = face >= Number(/^(\d+)–/.exec(weapon?.critical ?? '')?.[1] ?? 20)
    const dealt = damage !== null ? `, for ${damage} damage` : weapon?.dice ? `, for ${weapon.damage}` : ''
    const critical = threat
      ? ` It threatens a critical (${weapon?.critical ?? '×2'}): hit again to confirm it.`
      : ''
    return outcome(true, `${name} hits, ${how}${dealt}.${critical}`, { result, damage, threat })
  },
  reminders: ({ input }) => [
    input.charging && 'A charge costs 2 AC until the next turn.',
    input.feet > 0 && 'A thrown weapon reaches five range increments, and a shot ten.',
    'Without proficiency in the weapon, the GM’s modifier is −4.',
  ],
})

const SHELTER_BONUS = { none: 0, moving: 2, stationary: 4 }

export const save = procedure({
  id: 'd20.save',
  name: 'Save',
  family: 'Attack or save',
  rule: 'Roll a d20 and add the save’s bonus. Reaching the DC succeeds. A 20 always succeeds and a 1 always fails.',
  inputs: {
    save: choice('Save', D20_SAVES, { required: true, example: 'fortitude' }),
    dc: givenDc,
    shelter: choice(
      'A guide’s shelter from the weather',
      { none: 'None', moving: 'On the move', stationary: 'In camp' },
      { default: 'none', when: { save: 'fortitude' } },
    ),
    situations,
  },
  fromSheet: ({ sheet }) => ({
    situations: {
      options: D20_SAVES.flatMap((save) =>
        ticksFor(sheet.situationalSaves[save]).map((tick) => ({ ...tick, when: { save } })),
      ),
    },
  }),
  *resolve(attempt) {
    const { name, sheet, input } = attempt
    const shelter =
      input.save === 'fortitude' &&
      lineIfAny('Sheltered from the weather', SHELTER_BONUS[input.shelter], SOURCE.d20Survival)
    const bonus = bonusNow(sheet.saves[input.save], sheet.situationalSaves[input.save], attempt, shelter)
    const roll = yield* reach(bonus, gmsDifficulty(input.dc), 'Save', { naturals: true })
    const natural = roll.face === 1 || roll.face === 20 ? ` with a natural ${roll.face}` : ''
    return plainOutcome(name, `${capitalised(input.save)} save${natural}`, input.dc, roll)
  },
})
