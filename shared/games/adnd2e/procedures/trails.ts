// Marks and messages left on purpose.
import { check } from '../../../core/dice'
import { broughtTo, SOURCE } from '../../../core/explained'
import { number, text } from '../../../core/inputs'
import { outcome } from '../../../model/procedure'
import { plural, sameSpecialty } from '../../../core/text'
import { chainLengths } from './chart'
import { procedure, targetOf } from './define'
import { specialtiesHeld } from './specialty'

const MOST_MILES = 1000

export const backtrack = procedure({
  id: 'trail-marking.backtrack',
  name: 'Backtrack',
  family: 'Trail Marking',
  rule: 'Follow one’s own marked trail back. Each check passed covers as many miles as the character’s level, and the first failure loses the trail.',
  proficiency: 'trail-marking',
  onFailure: 'tracking.follow',
  inputs: {
    miles: number('Length of the trail', {
      required: true,
      example: 12,
      max: MOST_MILES,
      unit: 'miles',
      fractions: true,
    }),
  },
  fromSheet: ({ sheet }) => ({ miles: { example: 3 * sheet.level } }),
  reminders: [
    'Marking a trail takes no check, but slows the marker to 2/3 pace.',
    'Marks last weeks in a quiet forest, or under a day in heavy snow: the GM decides. Once they are gone, only Tracking can follow.',
  ],
  chart: ({ sheet, input }) => ({
    title: 'Chance of getting back, by miles of trail',
    input: 'miles',
    values: chainLengths(0, sheet.level, input.miles, MOST_MILES),
  }),
  *resolve({ name, sheet, target, input: { miles }, modifier }) {
    const toFollow = target(modifier)
    for (let followed = 0; followed < miles; followed += sheet.level) {
      if (!(yield* check(toFollow, `To mile ${Math.min(miles, followed + sheet.level)}`)).success) {
        const where = followed ? `after ${plural(followed, 'mile')} of ${miles}` : 'at the start'
        const summary = `${name} loses the marks ${where}. Anyone with Tracking may still try to follow them.`
        return outcome(false, summary, { milesFollowed: followed })
      }
    }
    return outcome(true, `${name} follows the marks all the way back: ${plural(miles, 'mile')}.`, {
      milesFollowed: miles,
    })
  },
})

const readSigns = procedure({
  id: 'trail-signs.read',
  name: 'Read',
  family: 'Trail Signs',
  rule: 'Read a message left in stones, branches or snow. A method other than the reader’s own halves the chance.',
  proficiency: 'trail-signs',
  inputs: {
    method: text('How the message was left', {
      required: true,
      example: 'cairns',
      hint: 'Type any other method for a stranger’s signs.',
    }),
  },
  fromSheet: (who) => {
    const suggestions = specialtiesHeld(who, 'trail-signs')
    return suggestions[0] ? { method: { suggestions, example: suggestions[0].value } } : {}
  },
  reminders: [
    'A check can also tell which people left the sign. To anyone without Trail Signs, it means nothing.',
  ],
  *resolve({ name, sheet, held, input: { method }, modifier }) {
    const familiar = sheet.proficiencies.some(
      (row) => row.id === 'trail-signs' && sameSpecialty(row.specialty, method),
    )
    const full = targetOf(held('trail-signs', familiar ? method : undefined), modifier)
    const { success } = yield* check(
      familiar
        ? full
        : broughtTo(full, Math.floor(full.value / 2), 'Halved for a strange method', SOURCE.list),
    )
    return outcome(success, `${name} ${success ? 'understands' : 'cannot make out'} the message.`, {
      familiar,
    })
  },
})

export const TRAIL_PROCEDURES = [backtrack, readSigns]
