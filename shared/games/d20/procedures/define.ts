import {
  explained,
  line,
  lineIfAny,
  plus,
  SOURCE,
  type Explained,
  type Line,
  type MaybeLine,
  type Source,
} from '../../../core/explained'
import { number, type Option } from '../../../core/inputs'
import { plural } from '../../../core/text'
import type { D20Character } from '../../../model/d20/character'
import { proceduresOf } from '../../../model/define-procedure'
import { displayName } from '../../../model/describe'
import type { Effect } from '../../../model/effect'
import type { HouseRules } from '../../../model/house-rules'
import type { FeatureRow } from '../../../model/sheet'
import { ticksFor, type Situation } from '../../../model/situations'
import { basisOf, type Basis } from '../basis'
import { ENEMY_BONUS } from '../content/features/wild'
import { withEnemiesOnce } from '../enemies'
import { d20Sheet, type D20Sheet } from '../sheet'
import type { SkillRow } from '../skills/rows'

export interface Roller {
  name: string
  character: D20Character
  sheet: D20Sheet
  basis: Basis
  rules: HouseRules
  survival: SkillRow
}

export const procedure = proceduresOf('d20', (character, rules): Roller => {
  const sheet = d20Sheet(character, rules)
  const survival = sheet.skills.find(({ id }) => id === 'survival')!
  return { name: displayName(character), character, sheet, basis: basisOf(character, rules), rules, survival }
})

export const helpers = number('Helpers who made DC 10', {
  default: 0,
  max: 20,
  hint: 'Aid another: +2 each. Helpers cannot take 10, and the GM limits how many.',
})

export interface Ticked {
  input: { situations: string[]; helpers?: number }
  modifier: Line | null
  now(number: Explained): Explained
}

/** A number from the sheet, with what the moment adds to it. */
export function bonusNow(
  standing: Explained,
  { input: { helpers = 0 }, modifier, now }: Ticked,
  ...more: MaybeLine[]
): Explained {
  return plus(
    now(standing),
    ...more,
    lineIfAny(`Aid from ${plural(helpers, 'helper')}`, 2 * helpers, SOURCE.srd),
    modifier,
  )
}

export const survivalBonus = (attempt: Roller & Ticked, ...more: MaybeLine[]): Explained =>
  bonusNow(attempt.survival.bonus!, attempt, ...more)

/** These bear on some uses of Survival only. */
const PARTICULAR: string[] = ['hazards', 'tracks', 'favored-enemy'] satisfies Situation[]

/** The Survival ticks that bear on any use, and those for these situations besides. */
export const survivalTicks = ({ survival }: Roller, ...also: string[]): Option[] =>
  ticksFor([withEnemiesOnce(survival.bonus)]).filter(({ value }) => {
    const isEnemy = survival.situational.some(
      ({ situation, type }) => situation === value && type === ENEMY_BONUS,
    )
    const kind = isEnemy ? 'favored-enemy' : value
    return !PARTICULAR.includes(kind) || also.includes(kind)
  })

/** A use of the feature, while one is left to spend. */
export const spendingOf = ({ id, name, uses, spent }: FeatureRow): Effect[] =>
  uses && spent < uses.value ? [{ kind: 'spend-use', name, feature: id }] : []

export const difficulty = (label: string, amount: number, source: Source = SOURCE.d20Survival): Explained =>
  explained(line(label, amount, source))

export const gmsDifficulty = (amount: number): Explained => difficulty('DC as given', amount, SOURCE.gm)

export const DC_RANGE = { min: -100, max: 200 }

export const NO_RETRY = 'One roll for each day or hazard: it cannot be tried again.'

export function paceReminder({ basis }: Roller): string {
  const stride = basis.grants.giverOf('overland-stride')
  return stride
    ? `${stride.name}: this does not slow the party.`
    : 'The party moves at half its overland speed, at most.'
}
