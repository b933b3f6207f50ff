import { refuse } from '../../../core/answer'
import { check } from '../../../core/dice'
import { text } from '../../../core/inputs'
import { withSpecialty } from '../../../core/text'
import { outcome } from '../../../model/procedure'
import { ticksFor } from '../../../model/situations'
import { procedure, targetOf } from './define'

export const plainCheck = procedure({
  id: 'proficiency',
  name: 'Plain check',
  family: 'Proficiency check',
  rule: 'Roll a d20 at or under the proficiency’s target. A natural 20 always fails, and a 1 is no sure success.',
  inputs: {
    id: text('Proficiency', { required: true }),
    specialty: text('Specialty', {}),
  },
  fromSheet: ({ sheet }) => {
    const rollable = new Map(
      sheet.proficiencies.filter(({ target }) => target).map(({ id, name }) => [id, name]),
    )
    const options = [...rollable].map(([value, label]) => ({ value, label }))
    return {
      id: { options, example: options[0]?.value },
      situations: {
        options: options.flatMap(({ value: id }) =>
          ticksFor(
            sheet.proficiencies.map((row) => (row.id === id ? row.target : null)),
            { id },
          ),
        ),
      },
    }
  },
  *resolve({ name, basis, held, input, modifier }) {
    const row = held(input.id, input.specialty)
    if (!basis.content.proficiency.has(row.id))
      refuse('not-allowed', `${row.name} is on no list, so it has no target. Define it in the house rules.`)
    const { success, margin } = yield* check(targetOf(row, modifier))
    const what = withSpecialty(row.name, row.specialty)
    return outcome(
      success,
      success ? `${name} succeeds at ${what}.` : `${name} fails at ${what}, by ${margin}.`,
      { margin },
    )
  },
})
