import { reach } from '../../../core/dice'
import { lineIfAny, SOURCE } from '../../../core/explained'
import { choice } from '../../../core/inputs'
import { capitalised } from '../../../core/text'
import { D20_SAVES } from '../../../model/d20/definitions'
import { situations, ticksFor } from '../../../model/situations'
import { bonusNow, gmsDifficulty, procedure } from './define'
import { givenDc, plainOutcome } from './skill'

const SHELTER_BONUS = { none: 0, moving: 2, stationary: 4 }

export const save = procedure({
  id: 'd20.save',
  listedBy: { input: 'save', word: 'save' },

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
      options: D20_SAVES.flatMap((save) => ticksFor([sheet.saves[save]], { save })),
    },
  }),
  *resolve(attempt) {
    const { name, sheet, input } = attempt
    const shelter =
      input.save === 'fortitude' &&
      lineIfAny('Sheltered from the weather', SHELTER_BONUS[input.shelter], SOURCE.d20Survival)
    const bonus = bonusNow(sheet.saves[input.save], attempt, shelter)
    const roll = yield* reach(bonus, gmsDifficulty(input.dc), 'Save', { naturals: true })
    const natural = roll.face === 1 || roll.face === 20 ? ` with a natural ${roll.face}` : ''
    return plainOutcome(name, `${capitalised(input.save)} save${natural}`, input.dc, roll)
  },
})
