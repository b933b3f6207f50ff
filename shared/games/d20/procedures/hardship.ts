import { die, reach } from '../../../core/dice'
import { explained, line, lineIfAny, plus, SOURCE, type Explained } from '../../../core/explained'
import { choice, number } from '../../../core/inputs'
import { plural } from '../../../core/text'
import type { CharacterBase } from '../../../model/character-base'
import { worn } from '../../../model/gear/carrying'
import { outcome } from '../../../model/procedure'
import { inSituations, situations } from '../../../model/situations'
import type { Basis } from '../basis'
import type { D20Sheet } from '../sheet'
import { bonusNow, procedure } from './define'

/** Want takes a Constitution check, and weather a Fortitude save. */
const HARDSHIPS = {
  hunger: { dc: 10, die: 6, when: 'One check a day, after three days without food.' },
  thirst: {
    dc: 10,
    die: 6,
    when: 'One check an hour, after a day and as many hours as the Constitution score.',
  },
  cold: {
    dc: 15,
    die: 6,
    when: 'One save an hour below 40 °F, and every ten minutes below 0 °F, for the unprotected.',
  },
  heat: { dc: 15, die: 4, when: 'One save an hour above 90 °F, and every ten minutes above 110 °F.' },
}
export type Hardship = keyof typeof HARDSHIPS

const ARMOR_IN_HEAT = -4

const isSave = (kind: Hardship) => kind === 'cold' || kind === 'heat'

export function bonusAgainst(character: CharacterBase, sheet: D20Sheet, kind: Hardship): Explained {
  const standing = isSave(kind) ? sheet.saves.fortitude : sheet.abilityChecks.constitution
  const [armor] = kind === 'heat' ? worn(character, 'armor') : []
  return plus(
    inSituations(standing, ['hardship', `against ${kind}`, `against ${kind} weather`]),
    armor && line(`${armor.name}, in the heat`, ARMOR_IN_HEAT, SOURCE.srd),
  )
}

/** So many checks in a row, after so many `previous` ones. */
export function* enduring(
  { grants }: Basis,
  kind: Hardship,
  bonus: Explained,
  previous: number,
  checks: number,
) {
  const halved = kind === 'cold' && grants.giverOf('cold-hardy')
  let [failed, nonlethal] = [0, 0]
  for (let made = previous; made < previous + checks; made++) {
    const dc = explained(
      line(`Against ${kind}`, HARDSHIPS[kind].dc, SOURCE.srd),
      lineIfAny(`${plural(made, 'check')} before it`, made, SOURCE.srd),
    )
    if ((yield* reach(bonus, dc, isSave(kind) ? 'Save' : 'Check', { naturals: isSave(kind) })).success)
      continue
    failed++
    const face = yield* die(HARDSHIPS[kind].die, 'Nonlethal damage')
    nonlethal += halved ? Math.max(1, Math.floor(face / 2)) : face
  }
  return { failed, nonlethal }
}

export const hardship = procedure({
  id: 'd20.hardship',
  listedBy: { input: 'kind', word: 'check' },

  name: 'Hardship',
  family: 'Hardship',
  rule: 'Each check is 1 harder than the last. One that fails deals nonlethal damage and brings fatigue, and the rest are still made.',
  inputs: {
    kind: choice('Against', Object.keys(HARDSHIPS) as Hardship[], { required: true, example: 'cold' }),
    checks: number('Checks to make', { default: 1, min: 1, max: 24 }),
    previous: number('Checks made already', { default: 0, max: 1000 }),
    situations,
  },
  *resolve(attempt) {
    const { name, character, sheet, basis, input } = attempt
    const { kind, checks, previous } = input
    const bonus = bonusNow(bonusAgainst(character, sheet, kind), attempt)
    const { failed, nonlethal } = yield* enduring(basis, kind, bonus, previous, checks)
    const summary = failed
      ? `${name} fails ${failed} of ${plural(checks, 'check')} against ${kind}, for ${nonlethal} nonlethal damage, and is fatigued.`
      : `${name} withstands ${plural(checks, 'check')} against ${kind}.`
    return outcome(
      !failed,
      summary,
      { failed, nonlethal },
      failed ? [{ kind: 'wear-down', amount: nonlethal }] : [],
    )
  },
  reminders: ({ input }) => [
    HARDSHIPS[input.kind].when,
    'This damage does not heal until the hardship is over.',
  ],
})
