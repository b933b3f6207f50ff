import { refuse } from '../../../core/answer'
import { underCheck } from '../../../core/dice'
import { plus } from '../../../core/explained'
import { text } from '../../../core/inputs'
import { outcome } from '../../../model/procedure'
import { chancesOf, chanceText } from '../feature-rows'
import { procedure, type Roller } from './define'

const chancesHeld = ({ basis }: Roller) =>
  basis.features.flatMap((held) =>
    chancesOf(basis, held).map((chance) => ({
      ...chance,
      label: chance.key === held.key ? chance.name : `${held.name}: ${chance.name.toLowerCase()}`,
    })),
  )

export const chance = procedure({
  id: 'chance',
  listedBy: { input: 'of', word: 'chance' },

  name: 'Racial or class chance',
  family: 'Racial or class chance',
  rule: 'Roll the feature’s own die, at or under its number.',
  inputs: { of: text('Chance', { required: true }) },
  fromSheet: (roller) => {
    const options = chancesHeld(roller).map((each) => ({
      value: each.key,
      label: `${each.label} (${chanceText(each)})`,
    }))
    return { of: { options, example: options[0]?.value ?? 'stonecraft.slope' } }
  },
  *resolve(attempt) {
    const { name, input, modifier } = attempt
    const { label, target, sides } =
      chancesHeld(attempt).find(({ key }) => key === input.of) ??
      refuse('not-proficient', `${name} has no feature with the chance ${input.of}.`)
    const { success } = yield* underCheck(sides, plus(target, modifier))
    return outcome(success, `${label}. ${name} ${success ? 'succeeds' : 'fails'}.`)
  },
})
