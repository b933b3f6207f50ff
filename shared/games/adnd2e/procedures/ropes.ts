import { check } from '../../../core/dice'
import { explained, line, lineIfAny, SOURCE } from '../../../core/explained'
import { flag, number } from '../../../core/inputs'
import { plural } from '../../../core/text'
import { figure, FIGURES } from '../../../model/figures'
import { outcome } from '../../../model/procedure'
import { ticksFor } from '../../../model/situations'
import type { Basis } from '../basis'
import { holds, mountaineeringSlots } from '../perks'
import { procedure } from './define'

/** Mountaineering has no check but this one, so it takes what reaches a proficiency. */
const climbingLines = ({ grants }: Basis) => grants.to(['proficiency.mountaineering', 'proficiency'])

export const climb = procedure({
  id: 'climb',
  name: 'Climb',
  family: 'Climbing',
  rule: 'Anyone may try a climb. Each slot in Mountaineering adds 2, the climber’s own or the leader’s, whichever is more. Rope Use adds 2 on a rope.',
  alsoFrom: ['mountaineering', 'rope-use'],
  inputs: {
    base: number('Untrained target', {
      default: FIGURES.climbBase.value,
      max: 100,
      hint: 'Higher for an easy surface, lower for a hard one.',
    }),
    roped: flag('Using a rope', { hint: 'Belaying a companion counts.' }),
    leaderSlots: number('Leader’s Mountaineering', {
      default: 0,
      max: 60,
      unit: 'slots',
      hint: 'If a mountaineer goes first, placing spikes and guiding.',
    }),
  },
  fromSheet: ({ rules, basis }) => ({
    base: { default: figure(rules, 'climbBase').value },
    situations: { options: ticksFor([explained(...climbingLines(basis))]) },
  }),
  reminders: ({ sheet, input }) => [
    (input.leaderSlots > 0 || holds(sheet.proficiencies, 'mountaineering')) &&
      'With spikes and ropes, a mountaineer can lead a party up cliffs, and bring it down faster by rappelling.',
  ],
  *resolve({ name, sheet, basis, rules, input: { base, roped, leaderSlots }, modifier, now }) {
    const ownSlots = mountaineeringSlots(sheet.proficiencies)
    const slots = Math.max(ownSlots, leaderSlots)
    const whose = leaderSlots > ownSlots ? 'Leader’s Mountaineering' : 'Mountaineering'
    const bonus = explained(
      lineIfAny(`${whose}, ${plural(slots, 'slot')}`, 2 * slots, SOURCE.list),
      roped && holds(sheet.proficiencies, 'rope-use') && line('Rope Use', 2, SOURCE.list),
    )
    const usual = figure(rules, 'climbBase')
    const untrained = line('Untrained climb', base, base === usual.value ? usual.source : SOURCE.gm)
    const { success } = yield* check(
      now(explained(untrained, ...bonus.lines, ...climbingLines(basis), modifier)),
    )
    const summary = success
      ? `${name} makes the climb.`
      : `${name} fails the climb. The GM decides whether that is a halt or a fall.`
    return outcome(success, summary, { bonus: bonus.value })
  },
})

const escape = procedure({
  id: 'rope-use.escape',
  name: 'Slip bonds',
  family: 'Rope Use',
  rule: 'Work bound hands free of a rope, with a check at −6.',
  proficiency: 'rope-use',
  reminders: [
    'Tying knots takes no check. Rope Use also gives +2 with a lasso, and +2 to climb or belay with a rope.',
  ],
  *resolve({ name, target, modifier }) {
    const { success } = yield* check(target(line('Hands bound', -6, SOURCE.list), modifier))
    return outcome(success, success ? `${name} slips the bonds.` : `${name} stays tied.`)
  },
})

export const ROPE_PROCEDURES = [climb, escape]
