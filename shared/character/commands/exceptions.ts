// Exceptions to the rules: numbers adjusted by hand, and rules waived.
import { same } from '../../core/plain-data'
import { withWaivers, type Problem } from '../../core/problems'
import { sheetOf } from '../../games'
import type { Character } from '../../model/character'
import { changing, type Command } from '../../model/command'
import { takeOffAll } from './gear'
import { dropFeature } from './ongoing'

type Adjustment = NonNullable<Character['adjustments']>[number]

export const addAdjustment =
  (number: string, adjustment: Adjustment): Command =>
  ({ character }) =>
    changing(character, `Adjust ${number}`, { adjustments: [...(character.adjustments ?? []), adjustment] })

export const dropAdjustment =
  (adjustment: Adjustment): Command =>
  ({ character }) => {
    const first = character.adjustments?.find((each) => same(each, adjustment))
    return changing(character, `Remove the adjustment “${adjustment.reason}”`, {
      adjustments: character.adjustments?.filter((each) => each !== first),
    })
  }

const NOTHING: Command = ({ character }) => ({ label: 'Waive a rule', character })

/** The command, if one is given, and the waiver for what it breaks, as one edit. */
export const waive =
  (problems: Problem[], note: string, command = NOTHING): Command =>
  (now) => {
    const { label, character } = command(now)
    return changing(character, label, { waivers: withWaivers(character.waivers, problems, note) })
  }

export const withdrawWaiver =
  (key: string): Command =>
  ({ character }) =>
    changing(character, 'Withdraw a waiver', {
      waivers: character.waivers?.filter(({ problem }) => problem !== key),
    })

export interface Remedy {
  label: string
  command: Command
}

/** The edit that plainly mends a problem, where there is one. */
export function remedyFor({ code, key }: Problem, character: Character): Remedy | null {
  const subject = key.slice(code.length + 1)
  if (code === 'class-armor') {
    const shield = subject.endsWith('.shield')
    return {
      label: `Take off the ${shield ? 'shield' : 'armour'}`,
      command: takeOffAll(shield ? 'shield' : 'armor'),
    }
  }
  const stray =
    code === 'unknown-bonus' && character.adjustments?.find(({ on }) => subject === `adjustment.${on}`)
  if (stray) return { label: 'Remove it', command: dropAdjustment(stray) }
  const ownFeature = code === 'unknown-feature' && character.features?.some(({ id }) => id === subject)
  return ownFeature ? { label: 'Remove it', command: dropFeature(subject) } : null
}

/** The remedy, then the command that it makes way for, as one edit. */
export const afterRemedy =
  (remedy: Command, command: Command): Command =>
  (now) => {
    const { character } = remedy(now)
    return command({ ...now, character, sheet: sheetOf(character, now.rules) })
  }
