import { refuse } from '../../../core/answer'
import { check, dice, die } from '../../../core/dice'
import { line, lineIfAny, SOURCE } from '../../../core/explained'
import { choice, flag, number } from '../../../core/inputs'
import { plural } from '../../../core/text'
import { outcome } from '../../../model/procedure'
import { holds } from '../perks'
import { attack } from './combat-attack'
import { procedure } from './define'
import { huntingYards, shotAt } from './hunting-shot'

const YARDS_A_CHECK = 20

export const stalk = procedure({
  id: 'hunting.stalk',
  name: 'Stalk',
  family: 'Hunting',
  rule: 'A check finds game 100 + d100 yards away, and each 20 yards closer takes another. A stalk that succeeds surprises the animal. Every hunter without the proficiency costs 1.',
  proficiency: 'hunting',
  inputs: {
    nonproficient: number('Companions without Hunting', { default: 0, max: 1000 }),
    closeTo: number('Close to', { default: 20, max: 1000, unit: 'yards' }),
  },
  fromSheet: ({ sheet }) => ({ closeTo: { example: huntingYards(sheet) } }),
  reminders: [
    'It works only in the wild. The terrain and the GM decide what the animal is.',
    `A last stretch of under ${YARDS_A_CHECK} yards takes a check too (${SOURCE.ruling}).`,
  ],
  chart: () => ({
    title: 'Chance of surprise, by yards from the game',
    input: 'closeTo',
    values: Array.from({ length: 10 }, (_, index) => YARDS_A_CHECK * (index + 1)),
  }),
  *resolve({ name, target, input: { nonproficient, closeTo }, modifier }) {
    const company = `${plural(nonproficient, 'companion')} without Hunting`
    const toFind = target(lineIfAny(company, -nonproficient, SOURCE.list), modifier)
    if (!(yield* check(toFind, 'Find game')).success)
      return outcome(false, `${name} finds no game.`, { startYards: null, yards: null, surprised: false })

    const startYards = 100 + (yield* die(100, 'Yards past 100', { steers: true }))
    const found = `${name} finds game ${startYards} yards away`
    // The list gives the penalty for the first check only. That it lasts is a ruling.
    const toClose = target(lineIfAny(company, -nonproficient, SOURCE.ruling), modifier)
    let yards = startYards
    while (yards > closeTo) {
      const next = Math.max(closeTo, yards - YARDS_A_CHECK)
      if (!(yield* check(toClose, `Close to ${plural(next, 'yard')}`)).success) {
        const summary = `${found}, but it notices the stalk at ${plural(yards, 'yard')}. There is no surprise.`
        return outcome(false, summary, { startYards, yards, surprised: false })
      }
      yards = next
    }
    const closed = yards < startYards ? ` and closes to ${plural(yards, 'yard')}` : ''
    return outcome(true, `${found}${closed}. The game is surprised.`, { startYards, yards, surprised: true })
  },
  sequel({ sheet }, { yards }) {
    const shot = shotAt(sheet, yards ?? 0)
    return shot && { label: 'Attack the game', procedure: attack.id, with: shot }
  },
})

export const setSnare = procedure({
  id: 'set-snares.set',
  name: 'Set',
  family: 'Set Snares',
  rule: 'A snare takes a check when it is built and another each time that it is set. A small one is an hour’s work. A large trap takes two or three people 2d4 hours, at −4. Animal Lore adds 2 against game.',
  proficiency: 'set-snares',
  secret: true,
  inputs: {
    size: choice('Size', { small: 'Small snare', large: 'Large pit or net' }, { default: 'small' }),
    quarry: choice('Quarry', { game: 'Game', monster: 'Monster or person' }, { default: 'game' }),
    people: number('People working', {
      default: 1,
      min: 1,
      max: 1000,
      hint: 'Only one needs the proficiency.',
      when: { size: 'large' },
    }),
    built: flag('Already built', { hint: 'It only needs setting again.' }),
  },
  reminders: ['The materials must be at hand.'],
  *resolve({ name, sheet, target, input: { size, quarry, people, built }, modifier }) {
    const large = size === 'large'
    if (large && people < 2) refuse('not-allowed', 'A large trap takes at least two people to set.')
    const hours = large ? yield* dice(2, 4, 'Hours of work') : 1
    const toWork = target(
      large && line('Large trap', -4, SOURCE.list),
      quarry === 'game' && holds(sheet.proficiencies, 'animal-lore') && line('Animal Lore', 2, SOURCE.list),
      modifier,
    )
    const work = `${name} spends ${plural(hours, 'hour')} on the ${large ? 'trap' : 'snare'}`
    if (!built && !(yield* check(toWork, 'Build')).success)
      return outcome(false, `${work}, but it is badly built and will not work.`, { hours })
    const { success } = yield* check(toWork, 'Set')
    const summary = success
      ? `${work}. It will work if something springs it, though nothing may come.`
      : `${work}, but it is badly set and will not work.`
    return outcome(success, summary, { hours })
  },
})

export const HUNTING_PROCEDURES = [stalk, setSnare]
