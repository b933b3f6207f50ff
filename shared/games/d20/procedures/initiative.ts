import { die } from '../../../core/dice'
import { plus } from '../../../core/explained'
import { numeral, signed } from '../../../core/text'
import { outcome } from '../../../model/procedure'
import { ticksFor } from '../../../model/situations'
import { procedure } from './define'

export const initiative = procedure({
  id: 'd20.initiative',
  name: 'Initiative',
  family: 'Initiative',
  rule: 'Roll a d20 and add the initiative bonus. The highest acts first, in every round of the fight.',
  fromSheet: ({ sheet }) => ({ situations: { options: ticksFor([sheet.initiative]) } }),
  *resolve({ name, sheet, modifier, now }) {
    const { value } = plus(now(sheet.initiative), modifier)
    const face = yield* die(20, 'Initiative')
    const result = face + value
    return outcome(true, `${name} acts on ${numeral(result)}: ${face} ${signed(value)}.`, { result })
  },
})
