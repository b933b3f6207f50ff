import { refuse } from '../../../core/answer'
import { check, die } from '../../../core/dice'
import { flag, number, text } from '../../../core/inputs'
import { capitalised, numeral, plural } from '../../../core/text'
import type { Adnd2eCharacter } from '../../../model/adnd2e/character'
import type { Effect } from '../../../model/effect'
import { worn } from '../../../model/gear/carrying'
import type { Item } from '../../../model/gear/item'
import { outcome } from '../../../model/procedure'
import { adnd2eContent } from '../content'
import { procedure } from './define'

const BEST_AC = 6
const NO_ARMOR = 10

const poundsOf = (id: string): number => adnd2eContent().item.get(id)?.weight ?? 0

type Quality = 'sound' | 'flawed' | 'unusable'

/** A flawed piece looks exactly like a sound one: its truth is the GM's secret. */
const gain = (item: Item, secret?: Item['secret']): Effect[] => [
  { kind: 'gain-item', item: { ...item, quality: 'sound', ...(secret && { secret }) } },
]

function shieldMade(name: string, quality: Quality) {
  const facts = { weeks: 1, quality, shieldBonus: quality === 'sound' ? 1 : 0 }
  const shield: Item = {
    name: 'Crude shield',
    kind: 'shield',
    armorBonus: 1,
    weight: poundsOf('medium-shield'),
  }
  const work = `${name} spends a week on a shield`
  if (quality === 'unusable') return outcome(false, `${work}, but it is unusable.`, facts)
  if (quality === 'sound')
    return outcome(true, `${work}. It is sound, and improves AC by 1.`, facts, gain(shield))
  const summary = `${work}. It looks sound, but is flawed and gives no protection.`
  return outcome(false, summary, facts, gain(shield, { quality, armorBonus: 0 }))
}

function armorMade(name: string, quality: Quality, ac: number) {
  const weeks = NO_ARMOR - ac
  // Hide armour is the best that can be made. Thinner armour weighs less in proportion.
  const weight = (poundsOf('hide') * weeks) / (NO_ARMOR - BEST_AC)
  const armor: Item = { name: 'Crude armour', kind: 'armor', ac, weight, metal: false }
  const work = `${name} spends ${weeks ? plural(weeks, 'week') : 'under a week'} on the armour`
  if (quality === 'unusable')
    return outcome(false, `${work}, but it is unusable.`, { weeks, quality, ac: null })
  if (quality === 'sound')
    return outcome(true, `${work}. It is sound, and gives AC ${ac}.`, { weeks, quality, ac }, gain(armor))
  const flawed = { quality, ac: Math.min(NO_ARMOR, ac + 2) }
  const summary = `${work}. It looks sound, but is flawed: it gives AC ${flawed.ac}, and falls apart on an attacker’s natural 19 or 20.`
  return outcome(false, summary, { weeks, ...flawed }, gain(armor, flawed))
}

export const makeArmor = procedure({
  id: 'crude-armoring.make',
  name: 'Make',
  family: 'Crude Armoring',
  rule: 'Make armour of hide, fur or shell, up to AC 6, in a week for each point below 10. A shield takes a week. A check missed by up to 4 leaves a flaw, and a worse one ruins the work.',
  proficiency: 'crude-armoring',
  secret: true,
  inputs: {
    shield: flag('A shield, not armour'),
    ac: number('Armour Class to make', {
      default: BEST_AC,
      min: -10,
      max: NO_ARMOR,
      when: { shield: false },
    }),
  },
  reminders: ['The hides, furs or shells must be at hand.'],
  *resolve({ name, target, input: { shield, ac }, modifier }) {
    if (!shield && ac < BEST_AC)
      refuse(
        'not-allowed',
        `Crude Armoring makes nothing better than AC ${BEST_AC}, so not AC ${numeral(ac)}.`,
      )
    const { success, margin } = yield* check(target(modifier))
    const quality = success ? 'sound' : margin <= 4 ? 'flawed' : 'unusable'
    return shield ? shieldMade(name, quality) : armorMade(name, quality, ac)
  },
})

const flawedArmorOf = (character: Adnd2eCharacter): Item | undefined =>
  worn(character, 'armor').find(({ quality }) => quality === 'flawed')

const struck = procedure({
  id: 'crude-armoring.struck',
  name: 'Struck',
  family: 'Crude Armoring',
  rule: 'Flawed crude armour falls apart when a melee attack against it rolls a natural 19 or 20. AC is then 4 worse, and the pieces take 1d4 rounds to shed.',
  alsoFrom: ['crude-armoring'],
  // Only flawed armour is ever rolled for.
  secret: true,
  telltale: true,
  inputs: {
    ac: number('AC of the flawed armour', { required: true, example: 8, min: -10, max: NO_ARMOR }),
  },
  fromSheet: ({ character }) => ({ ac: { example: flawedArmorOf(character)?.ac ?? 8 } }),
  reminders: ['Use the attacker’s own die, before any bonus. Only melee blows count.'],
  *resolve({ name, character, input }) {
    if ((yield* die(20, 'Attacker’s roll', { steers: true })) < 19) {
      const whole = { fallsApart: false, ac: input.ac, removalRounds: 0 }
      return outcome(true, `${name}’s armour holds together.`, whole)
    }
    const ac = Math.min(NO_ARMOR, input.ac + 4)
    const removalRounds = yield* die(4, 'Rounds to shed it')
    return outcome(
      false,
      `${name}’s armour falls apart, leaving AC ${numeral(ac)}. Shedding it takes ${plural(removalRounds, 'round')}, at half move and −4 to hit.`,
      { fallsApart: true, ac, removalRounds },
      flawedArmorOf(character) && [{ kind: 'break-armor', ac }],
    )
  },
})

const makeClothes = procedure({
  id: 'crude-clothesmaking.make',
  name: 'Make',
  family: 'Crude Clothesmaking',
  rule: 'Make a simple garment from fur, skin or leaves. It takes no check.',
  proficiency: 'crude-clothesmaking',
  inputs: {
    garment: text('Garment', {
      example: 'fur cloak',
      suggestions: ['fur cloak', 'grass skirt', 'hide loincloth'].map((each) => ({
        value: each,
        label: each,
      })),
    }),
  },
  *resolve({ name, input }) {
    const garment = input.garment || 'crude garment'
    const summary = `${name} makes the ${garment}. It is plain, but comfortable and fit for use.`
    return outcome(true, summary, {}, gain({ name: capitalised(garment), kind: 'clothing' }))
  },
})

export const ARMORING_PROCEDURES = [makeArmor, struck, makeClothes]
