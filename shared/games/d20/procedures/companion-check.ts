import { refuse } from '../../../core/answer'
import { reach } from '../../../core/dice'
import { text } from '../../../core/inputs'
import { capitalised, nameFromId } from '../../../core/text'
import { situations, ticksFor } from '../../../model/situations'
import { skillById } from '../skills/list'
import { bonusNow, gmsDifficulty, procedure, type Roller } from './define'
import { givenDc, plainOutcome } from './skill'

/** The value of the `roll` input: "ash.save.will", "ash.skill.hide". */
export const companionRollId = (uid: string, kind: 'save' | 'skill', id: string): string =>
  `${uid}.${kind}.${id}`

export const skillName = (id: string): string => skillById(id)?.name ?? nameFromId(id)

const rollsOf = ({ sheet }: Roller) =>
  sheet.companions.flatMap((companion) =>
    (['save', 'skill'] as const).flatMap((kind) =>
      Object.entries(companion[`${kind}s`]).map(([id, bonus]) => ({
        id: companionRollId(companion.uid, kind, id),
        what: kind === 'save' ? capitalised(id) : skillName(id),
        isSave: kind === 'save',
        companion,
        bonus,
      })),
    ),
  )

export const companionCheck = procedure({
  id: 'd20.companion-check',
  listedBy: { input: 'roll', word: 'roll' },

  name: 'Companion’s save or skill',
  family: 'Companion’s save or skill',
  rule: 'Roll a d20 and add its bonus. Reaching the DC succeeds. In a save, a 20 always succeeds and a 1 always fails.',
  inputs: { roll: text('Save or skill', { required: true }), dc: givenDc, situations },
  fromSheet(owner) {
    const rolls = rollsOf(owner)
    if (!rolls.length) refuse('not-allowed', `${owner.name} has no companion with a save or a skill.`)
    return {
      roll: {
        options: rolls.map(({ id, companion, what }) => ({
          value: id,
          label: `${companion.name}’s ${what}`,
        })),
        example: rolls[0]!.id,
      },
      situations: { options: rolls.flatMap(({ id, bonus }) => ticksFor([bonus], { roll: id })) },
    }
  },
  *resolve(attempt) {
    const { name, input } = attempt
    const { companion, what, isSave, bonus } =
      rollsOf(attempt).find(({ id }) => id === input.roll) ??
      refuse('not-allowed', `No companion of ${name} has the save or skill ${input.roll}.`)
    const { state } = companion.hitPoints
    if (state === 'dead' || (state === 'dying' && !isSave))
      refuse('not-allowed', `${companion.name} is ${state}.`)
    const roll = yield* reach(bonusNow(bonus, attempt), gmsDifficulty(input.dc), isSave ? 'Save' : 'Check', {
      naturals: isSave,
    })
    const natural = isSave && (roll.face === 1 || roll.face === 20) ? ` with a natural ${roll.face}` : ''
    return plainOutcome(companion.name, `${what} ${isSave ? 'save' : 'check'}${natural}`, input.dc, roll)
  },
})
