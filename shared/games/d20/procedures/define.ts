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
import { choices, number, type Option } from '../../../core/inputs'
import { capitalised, plural } from '../../../core/text'
import type { D20Character } from '../../../model/d20/character'
import { proceduresOf } from '../../../model/define-procedure'
import { displayName } from '../../../model/describe'
import type { HouseRules } from '../../../model/house-rules'
import { d20Sheet, type D20Sheet } from '../sheet'
import { SITUATIONS, type Situation, type SituationalBonus } from '../situations'
import type { SkillRow } from '../skills/rows'

export interface Roller {
  name: string
  character: D20Character
  sheet: D20Sheet
  rules: HouseRules
  survival: SkillRow
}

export const procedure = proceduresOf('d20', (character, rules): Roller => {
  const sheet = d20Sheet(character, rules)
  const survival = sheet.skills.find(({ id }) => id === 'survival')!
  return { name: displayName(character), character, sheet, rules, survival }
})

const tickLabel = (situation: Situation) => capitalised(SITUATIONS[situation])

export const situations = choices(
  'Tick what applies',
  Object.fromEntries(Object.keys(SITUATIONS).map((id) => [id, tickLabel(id as Situation)])) as Record<
    Situation,
    string
  >,
)

export const helpers = number('Helpers who made DC 10', {
  default: 0,
  max: 20,
  hint: 'Aid another: +2 each. Helpers cannot take 10, and the GM limits how many.',
})

/** The form offers only the ticks that would give this character something. */
export const ticksFor = (bonuses: readonly SituationalBonus[]): Option[] =>
  [...new Set(bonuses.map(({ situation }) => situation))].map((value) => ({ value, label: tickLabel(value) }))

export interface Ticked {
  input: { situations: Situation[]; helpers?: number }
  modifier: Line | null
}

/** A number from the sheet, with what the moment adds to it. */
export function bonusNow(
  standing: Explained,
  offered: readonly SituationalBonus[],
  { input, modifier }: Ticked,
  ...more: MaybeLine[]
): Explained {
  const { helpers = 0 } = input
  return plus(
    standing,
    ...offered
      .filter(({ situation }) => input.situations.includes(situation))
      .map(({ situation, label, amount, source }) =>
        line(`${label}, ${SITUATIONS[situation]}`, amount, source),
      ),
    ...more,
    lineIfAny(`Aid from ${plural(helpers, 'helper')}`, 2 * helpers, SOURCE.srd),
    modifier,
  )
}

export const survivalBonus = (attempt: Roller & Ticked, ...more: MaybeLine[]): Explained =>
  bonusNow(attempt.survival.bonus!, attempt.survival.situational, attempt, ...more)

const PLACES: Situation[] = ['above-ground', 'underground', 'other-planes']

/** The Survival ticks for where the character is, and for these situations besides. */
export const survivalTicks = ({ survival }: Roller, ...also: Situation[]): Option[] =>
  ticksFor(survival.situational.filter(({ situation }) => [...PLACES, ...also].includes(situation)))

export const difficulty = (label: string, amount: number, source: Source = SOURCE.d20Survival): Explained =>
  explained(line(label, amount, source))

export const gmsDifficulty = (amount: number): Explained => difficulty('DC as given', amount, SOURCE.gm)

export const DC_RANGE = { min: -100, max: 200 }

export const NO_RETRY = 'One roll for each day or hazard: it cannot be tried again.'
export const HALF_PACE = 'The party moves at half its overland speed, at most.'
