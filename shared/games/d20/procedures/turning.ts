import { refuse } from '../../../core/answer'
import { dice, reach } from '../../../core/dice'
import { SOURCE } from '../../../core/explained'
import { number } from '../../../core/inputs'
import { outcome } from '../../../model/procedure'
import { situations, ticksFor } from '../../../model/situations'
import { TURNING } from '../feature-rows'
import { bonusNow, difficulty, procedure, spendingOf, type Roller } from './define'

const MOST_LEVELS_APART = 4

function turningOf({ name, sheet, basis }: Roller) {
  const row = sheet.features.find(({ roll }) => roll?.procedure === TURNING)
  if (!row?.check) refuse('not-proficient', `${name} cannot turn undead.`)
  return { row, check: row.check, level: row.level + (basis.grants.giverOf('improved-turning') ? 1 : 0) }
}

export const turnUndead = procedure({
  id: TURNING,
  name: 'Turn undead',
  family: 'Turn undead',
  rule: 'A check of 10 reaches undead with as many Hit Dice as the turner has levels. Each 3 more or less moves that by one, four at most. Then 2d6, the level and Charisma give the Hit Dice turned in all.',
  inputs: {
    hitDice: number('Hit Dice of the weakest undead', {
      default: 1,
      min: 1,
      max: 60,
      hint: 'With any turn resistance.',
    }),
    situations,
  },
  fromSheet: (who) => ({ situations: { options: ticksFor([turningOf(who).check]) } }),
  *resolve(attempt) {
    const { name, sheet, input } = attempt
    const { row, check, level } = turningOf(attempt)
    const failure = (summary: string) => outcome(false, summary, { strongest: 0, turned: 0 }, spendingOf(row))
    const above = input.hitDice - level
    if (above > MOST_LEVELS_APART)
      return failure(`${name} has no power yet over undead of ${input.hitDice} HD.`)

    const bonus = bonusNow(check, attempt)
    const dc =
      above > -MOST_LEVELS_APART
        ? difficulty(`${input.hitDice} HD, against level ${level}`, 10 + 3 * above, SOURCE.srd)
        : difficulty('So weak that any roll serves', bonus.value + 1, SOURCE.srd)
    const { success, result } = yield* reach(bonus, dc, 'Turning')
    if (!success) return failure(`${name} is too weak this time to turn undead of ${input.hitDice} HD.`)

    const apart = Math.floor((result - 10) / 3)
    const strongest = level + Math.max(-MOST_LEVELS_APART, Math.min(MOST_LEVELS_APART, apart))
    const turned = Math.max(
      0,
      (yield* dice(2, 6, 'Hit Dice turned')) + level + sheet.modifiers.charisma.value,
    )
    const destroyed =
      level >= 2 * input.hitDice ? ` Those of up to ${Math.floor(level / 2)} HD are destroyed.` : ''
    const summary = `${name} turns ${turned} HD in all, of undead with up to ${strongest} HD each.${destroyed}`
    return outcome(true, summary, { strongest, turned }, spendingOf(row))
  },
  reminders(who) {
    const { row } = turningOf(who)
    return [
      'The nearest go first, within 60 feet. They flee for 10 rounds. An evil cleric rebukes or commands them instead.',
      !spendingOf(row).length && 'No use of it is left today.',
    ]
  },
})
