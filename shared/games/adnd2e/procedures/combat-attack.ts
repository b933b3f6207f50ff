import { refuse } from '../../../core/answer'
import { dice, reach } from '../../../core/dice'
import { explained, line, lineIfAny, lowering, plus, SOURCE, type Explained } from '../../../core/explained'
import { choice, flag, number, text, type Option } from '../../../core/inputs'
import { idFromName, numeral } from '../../../core/text'
import { nameIn } from '../../../model/definitions/content'
import { itemOf } from '../../../model/gear/catalogue'
import { damageDice, damageText } from '../../../model/gear/damage'
import type { Item } from '../../../model/gear/item'
import { breakageText, NO_WEAR } from '../../../model/gear/wear'
import { outcome } from '../../../model/procedure'
import { ticksFor } from '../../../model/situations'
import { loadPenalty } from '../encumbrance'
import { twoWeaponObjection, twoWeaponPenalty } from '../two-weapons'
import { weaponRows, type WeaponRow } from '../weapons'
import { procedure, type Roller } from './define'

const NO_WEAPON = 'none'
const HANDS = { no: 'No', main: 'Main hand', off: 'Off hand' }
const RANGES = { 'point-blank': 'Point blank', short: 'Short', medium: 'Medium', long: 'Long' }

/** A weapon that is not in the gear can be used too: it may have been picked up or borrowed. */
function weaponFor({ basis, sheet, name }: Roller, key: string): WeaponRow | null {
  if (key === NO_WEAPON) return null
  const carried = sheet.weapons.find((row) => row.key === key) ?? sheet.weapons.find((row) => row.id === key)
  if (carried) return carried
  const id = key.split('.')[0]!
  const trained = sheet.weaponProficiencies.some((each) => each.id === id)
  const listed = basis.content.item.get(id)
  const item: Item | undefined = trained
    ? { name: nameIn(basis.content, 'item', id), id, kind: 'weapon' }
    : listed && itemOf(listed)
  const rows = item?.kind === 'weapon' ? weaponRows(basis, item, id) : []
  return (
    rows.find((row) => row.key === key) ??
    refuse('bad-input', `${name} has no weapon called ${key}, and nor has the catalogue.`)
  )
}

/** With no weapon, only what holds for every attack is added. */
const thac0With = ({ sheet, basis }: Roller, weapon: WeaponRow | null): Explained =>
  weapon?.thac0 ??
  plus(
    sheet.thac0,
    ...lowering([...basis.grants.to(['attack', 'attack.melee']), ...loadPenalty(basis, 'attack')]),
  )

function rangeLine(weapon: WeaponRow | null, range: keyof typeof RANGES) {
  if (weapon?.use === 'melee') return null
  const pointBlank = weapon?.pointBlankFeet ? 2 : 0
  return lineIfAny(
    `${RANGES[range]} range`,
    { 'point-blank': pointBlank, short: 0, medium: -2, long: -5 }[range],
    SOURCE.handbook,
  )
}

/** The form asks the range of a shot or a throw alone, in yards where they are known. */
function rangeOptions(weapon: WeaponRow | null, key: string): Option[] {
  if (weapon?.use === 'melee') return []
  const feet = weapon?.pointBlankFeet
  const bands = (['short', 'medium', 'long'] as const).map((value, band) => ({
    value,
    label: weapon?.ranges ? `To ${weapon.ranges[band]} yd` : RANGES[value],
  }))
  return [...(feet ? [{ value: 'point-blank', label: `Point blank, to ${feet} ft` }] : []), ...bands].map(
    (option) => ({ ...option, when: { weapon: key } }),
  )
}

export const attack = procedure({
  id: 'attack',
  listedBy: { input: 'weapon', word: 'attack' },

  name: 'Attack',
  family: 'Attack',
  rule: 'Roll a d20 that reaches THAC0 less the foe’s Armour Class. A natural 20 always hits and a 1 always misses. A hit does at least 1 point of damage.',
  inputs: {
    weapon: text('Weapon', { required: true }),
    ac: number('Foe’s Armour Class', { default: 10, min: -10, max: 10 }),
    large: flag('The foe is larger than a man'),
    range: choice('Range', RANGES, { default: 'short', hint: 'For a shot or a throw.' }),
    backstab: flag('Backstab', { hint: 'A thief in melee, from behind and unnoticed.' }),
    twoWeapons: choice('One of two weapons', HANDS, { default: 'no' }),
  },
  fromSheet: (roller) => {
    const { sheet } = roller
    const notCarried = [...new Map(sheet.weaponProficiencies.map((held) => [held.id, held])).values()].filter(
      ({ id }) => id === idFromName(id) && !sheet.weapons.some((row) => row.id === id),
    )
    const options = [
      ...sheet.weapons.map(({ key, name }) => ({ value: key, label: name })),
      ...notCarried.map(({ id, name }) => ({ value: id, label: `${name} (not in the gear)` })),
      { value: NO_WEAPON, label: 'No weapon: plain THAC0' },
    ]
    const ranges = options.flatMap(({ value }) => rangeOptions(weaponFor(roller, value), value))
    const inMelee = options.filter(({ value }) => weaponFor(roller, value)?.use === 'melee')
    return {
      weapon: { options, example: options[0]!.value },
      large: { hidden: options.length === 1 },
      range: { options: ranges },
      situations: {
        options: options.flatMap(({ value }) => {
          const weapon = weaponFor(roller, value)
          return ticksFor([thac0With(roller, weapon), weapon?.damageBonus], { weapon: value })
        }),
      },
      backstab: { hidden: !sheet.backstab },
      twoWeapons: {
        hidden: inMelee.length < 2 || twoWeaponObjection(roller.basis) !== null,
        options: inMelee.flatMap(({ value: weapon }) =>
          Object.entries(HANDS).map(([value, label]) => ({ value, label, when: { weapon } })),
        ),
      },
    }
  },
  reminders: (attempt) => {
    const weapon = weaponFor(attempt, attempt.input.weapon)
    return [
      ...(weapon?.notes ?? []),
      weapon?.ammunition === 0 && 'The gear holds no ammunition for it.',
      attempt.input.twoWeapons === 'off' &&
        'The off hand makes one attack a round, with a dagger or a weapon smaller and lighter than the other.',
      attempt.input.backstab && 'Leave the foe’s shield and Dexterity out of its Armour Class.',
    ]
  },
  *resolve(attempt) {
    const { name, sheet, basis, input, modifier, now } = attempt
    const weapon = weaponFor(attempt, input.weapon)
    if (input.backstab && !sheet.backstab) refuse('not-allowed', 'Only a thief can backstab.')
    if (input.backstab && weapon?.use !== 'melee') refuse('not-allowed', 'A backstab takes a melee weapon.')

    const hand = input.twoWeapons !== 'no' && input.twoWeapons
    const objection =
      hand &&
      (weapon?.use === 'melee' ? twoWeaponObjection(basis) : 'Fighting with two weapons takes melee weapons.')
    if (objection) refuse('not-allowed', objection)

    const bonus = explained(
      ...(hand ? twoWeaponPenalty(basis, hand).lines : []),
      rangeLine(weapon, input.range),
      input.backstab && line('Backstab', 4, SOURCE.handbook),
      modifier,
    )
    const thac0 = now(thac0With(attempt, weapon))
    const needed = plus(thac0, lineIfAny(`Armour Class ${numeral(input.ac)}`, -input.ac, SOURCE.handbook))
    const { success, result } = yield* reach(bonus, needed, 'Attack', { naturals: true })

    const wear = weapon?.wear ?? NO_WEAR
    const ending = (what: string, damage: number | null = null) =>
      outcome(
        success,
        `${weapon ? `${name} (${weapon.name})` : name} ${what}.${breakageText(wear)}`,
        { acHit: thac0.value - result, damage, breaks: wear.breaks !== null },
        wear.effects,
      )
    const foe = `AC ${numeral(input.ac)}`
    if (!success) return ending(`misses ${foe}`)
    if (!weapon?.dice) return ending(`hits ${foe}`)

    const listed = input.large ? weapon.dice.large : weapon.dice.medium
    const toRoll = damageDice(listed)
    if (!toRoll)
      return ending(`hits ${foe}: roll ${damageText(listed, now(weapon.damageBonus).value)} for damage`)
    const rolled = (yield* dice(toRoll.count, toRoll.sides, 'Damage')) + toRoll.add
    // A backstab multiplies the weapon's own damage, before any bonus.
    const times = input.backstab ? sheet.backstab!.value : 1
    const damage = Math.max(1, rolled * times + now(weapon.damageBonus).value)
    return ending(`hits ${foe} for ${damage} damage`, damage)
  },
})
