// The columns of the ability tables that are rolled.
import { refuse } from '../../../core/answer'
import { check, percentCheck } from '../../../core/dice'
import { plus } from '../../../core/explained'
import { flag } from '../../../core/inputs'
import { outcome, type Procedure } from '../../../model/procedure'
import { procedure } from './define'

const openDoors = procedure({
  id: 'open-doors',
  name: 'Open doors',
  family: 'Feats of Strength',
  rule: 'Roll a d20 at or under Muscle’s figure to force a heavy or stuck door. It can be tried again.',
  inputs: { locked: flag('It is locked, barred or held by magic', { hint: 'One try for each door.' }) },
  fromSheet: ({ sheet }) => ({ locked: { hidden: !sheet.abilityBonuses.forceDoors } }),
  *resolve({ name, sheet: { abilityBonuses }, input, modifier }) {
    const target =
      (input.locked ? abilityBonuses.forceDoors : abilityBonuses.openDoors) ??
      refuse('not-allowed', 'Forcing a locked, barred or held door takes Muscle 18/91 or more.')
    const { success } = yield* check(plus(target, modifier))
    const failed = `${name} cannot force the door${input.locked ? ', now or later' : ' this time'}.`
    return outcome(success, success ? `${name} forces the door.` : failed)
  },
})

const bendBars = procedure({
  id: 'bend-bars',
  name: 'Bend bars or lift a gate',
  family: 'Feats of Strength',
  rule: 'Roll d100 at or under Muscle’s percentage. There is one try at each set of bars, and one at each gate.',
  *resolve({ name, sheet, modifier }) {
    const { success } = yield* percentCheck(plus(sheet.abilityBonuses.bendBars, modifier))
    return outcome(
      success,
      success ? `The bars give way to ${name}.` : `${name} will never shift these bars.`,
    )
  },
})

const systemShock = procedure({
  id: 'system-shock',
  name: 'System shock',
  family: 'Shock and resurrection',
  rule: 'Roll d100 at or under Health’s percentage to live through magic that ages, petrifies or reshapes the body.',
  *resolve({ name, sheet, modifier }) {
    const { success } = yield* percentCheck(plus(sheet.abilityBonuses.systemShock, modifier))
    return outcome(success, `${name} ${success ? 'survives' : 'does not survive'} the shock.`)
  },
})

const resurrection = procedure({
  id: 'resurrection',
  name: 'Resurrection survival',
  family: 'Shock and resurrection',
  rule: 'Roll d100 at or under Fitness’s percentage to come back from the dead.',
  reminders: ['Nobody is raised more often than their starting Constitution.'],
  *resolve({ name, sheet, modifier }) {
    const { success } = yield* percentCheck(plus(sheet.abilityBonuses.resurrection, modifier))
    return outcome(
      success,
      success ? `${name} lives again. Take 1 off Health and Fitness for good.` : `${name} cannot be raised.`,
    )
  },
})

export const ABILITY_FEAT_PROCEDURES: Procedure[] = [openDoors, bendBars, systemShock, resurrection]
