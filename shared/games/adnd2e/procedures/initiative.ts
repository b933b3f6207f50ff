import { die } from '../../../core/dice'
import { plus } from '../../../core/explained'
import { number } from '../../../core/inputs'
import { numeral, signed } from '../../../core/text'
import { outcome } from '../../../model/procedure'
import { ticksFor } from '../../../model/situations'
import { procedure } from './define'

export const initiative = procedure({
  id: 'initiative',
  name: 'Initiative',
  family: 'Initiative',
  rule: 'Roll a d10 each round. The lowest acts first. Some tables add the weapon’s speed or the spell’s casting time.',
  inputs: { speed: number('Weapon speed or casting time', { default: 0, max: 20 }) },
  fromSheet: ({ sheet }) => ({ situations: { options: ticksFor([sheet.initiative]) } }),
  *resolve({ name, sheet, input, modifier, now }) {
    const added = plus(now(sheet.initiative), modifier).value + input.speed
    const face = yield* die(10, 'Initiative')
    const result = face + added
    return outcome(true, `${name} acts on ${numeral(result)}: ${face} ${signed(added)}.`, { result })
  },
})
