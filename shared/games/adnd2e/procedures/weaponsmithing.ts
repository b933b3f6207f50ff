import { refuse } from '../../../core/answer'
import { check } from '../../../core/dice'
import { SOURCE } from '../../../core/explained'
import { choice, flag, number } from '../../../core/inputs'
import { listed, nameFromId, plural } from '../../../core/text'
import type { Adnd2eCharacter } from '../../../model/adnd2e/character'
import { figure } from '../../../model/figures'
import { itemOf } from '../../../model/gear/catalogue'
import type { Item } from '../../../model/gear/item'
import type { HouseRules } from '../../../model/house-rules'
import { outcome } from '../../../model/procedure'
import { adnd2eContent } from '../content'
import { trainingIn } from '../weapon-proficiencies'
import { procedure } from './define'
import { whoseFigure } from './wording'

const DAYS_EACH = {
  'battle-axe': 4,
  'hand-axe': 1,
  'throwing-axe': 6,
  'long-bow': 15,
  'short-bow': 12,
  dagger: 2,
  javelin: 1,
  knife: 2,
  quarterstaff: 1,
  spear: 2,
  'staff-sling': 3,
  warhammer: 5,
}
const ARROWS_A_DAY = 7
const DAYS_TO_SEASON = 365

type Weapon = keyof typeof DAYS_EACH | 'arrows' | 'dart'
const WEAPONS = ['arrows', 'dart', ...Object.keys(DAYS_EACH)].sort() as Weapon[]

const batchSize = (weapon: 'arrows' | 'dart', rules: HouseRules): number =>
  weapon === 'arrows' ? ARROWS_A_DAY : figure(rules, 'dartsADay').value

function daysToMake(weapon: Weapon, count: number, seasoned: boolean, rules: HouseRules): number {
  if (weapon === 'arrows' || weapon === 'dart') return Math.ceil(count / batchSize(weapon, rules))
  return DAYS_EACH[weapon] * count + (weapon === 'long-bow' && !seasoned ? DAYS_TO_SEASON : 0)
}

/** The maker needs one of these weapon proficiencies. */
const skillsFor = (weapon: Weapon): string[] => (weapon === 'arrows' ? ['long-bow', 'short-bow'] : [weapon])

const canMake = (character: Adnd2eCharacter, weapon: Weapon): boolean =>
  skillsFor(weapon).some((id) => ['proficient', 'specialist'].includes(trainingIn(character, id)))

const words = (id: string) => id.replaceAll('-', ' ')

function counted(weapon: Weapon, count: number): string {
  if (weapon === 'arrows') return plural(count, 'arrow')
  return plural(count, words(weapon), weapon === 'knife' ? 'knives' : undefined)
}

function itemMade(weapon: Weapon, quantity: number): Item {
  const id = weapon === 'arrows' ? 'flight-arrow' : weapon
  return { ...itemOf(adnd2eContent().item.get(id)!), name: `Crude ${words(id)}`, quantity }
}

/** How long each weapon takes, in words. */
export const craftingTimes = (rules: HouseRules): { label: string; text: string }[] =>
  WEAPONS.map((weapon) => ({
    label: nameFromId(weapon),
    text:
      weapon === 'arrows' || weapon === 'dart'
        ? `${batchSize(weapon, rules)} a day`
        : plural(DAYS_EACH[weapon], 'day'),
  }))

const QUALITIES = {
  sound: { verdict: 'The work is sound.', traits: { quality: 'sound' } },
  unbreakable: {
    verdict: 'The work is so good that only a harder material can break it.',
    traits: { quality: 'unbreakable' },
  },
  'breaks-on-use': {
    verdict: 'The work looks sound, but will break on first use.',
    traits: { quality: 'sound', secret: { quality: 'breaks-on-use' } },
  },
  useless: { verdict: 'The work is so flawed that it is useless.', traits: null },
} as const

export const makeWeapon = procedure({
  id: 'crude-weaponsmithing.make',
  name: 'Make',
  family: 'Crude Weaponsmithing',
  rule: 'Make a weapon that the maker can use, from stone, wood or bone. A failed check leaves it useless. On a 20 it seems sound but breaks on first use, and on a successful 1 it is all but unbreakable.',
  proficiency: 'crude-weaponsmithing',
  secret: true,
  inputs: {
    weapon: choice('Weapon', WEAPONS, { required: true, example: 'spear' }),
    count: number('How many', { default: 1, min: 1, max: 1000 }),
    seasoned: flag('The wood is seasoned', {
      default: true,
      hint: 'Green wood needs a year first.',
      when: { weapon: 'long-bow' },
    }),
  },
  fromSheet: ({ character }) => {
    const usable = WEAPONS.filter((weapon) => canMake(character, weapon))
    // With none, the whole list stays, so that the refusal can say what is missing.
    if (!usable.length) return {}
    return {
      weapon: { options: usable.map((value) => ({ value, label: nameFromId(value) })), example: usable[0] },
    }
  },
  reminders: ({ input, rules }) => {
    const darts = figure(rules, 'dartsADay')
    return [
      'Only natural materials will do: stone, wood, bone, sinew, reed.',
      input.count > 1 && `One check serves the whole batch (${SOURCE.ruling}).`,
      input.weapon === 'dart' && `A day’s work makes ${counted('dart', darts.value)} ${whoseFigure(darts)}.`,
    ]
  },
  *resolve({ name, character, rules, target, input: { weapon, count, seasoned }, modifier }) {
    if (!canMake(character, weapon)) {
      const needed = listed(
        skillsFor(weapon).map((id) => `the ${words(id)}`),
        'or',
      )
      refuse(
        'not-proficient',
        `A maker must be able to use the weapon, and ${name} is not proficient with ${needed}.`,
      )
    }
    const days = daysToMake(weapon, count, seasoned, rules)
    const { success, face } = yield* check(target(modifier))
    const onSuccess = face === 1 ? 'unbreakable' : 'sound'
    const quality = success ? onSuccess : face === 20 ? 'breaks-on-use' : 'useless'
    const { verdict, traits } = QUALITIES[quality]
    return outcome(
      success,
      `${name} spends ${plural(days, 'day')} making ${counted(weapon, count)}. ${verdict}`,
      { days, quality },
      traits ? [{ kind: 'gain-item', item: { ...itemMade(weapon, count), ...traits } }] : [],
    )
  },
})
