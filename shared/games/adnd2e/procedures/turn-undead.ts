import { refuse } from '../../../core/answer'
import { dice, reach } from '../../../core/dice'
import { explained, line, SOURCE } from '../../../core/explained'
import { choice, flag } from '../../../core/inputs'
import { alignmentOf } from '../../../model/alignments'
import { outcome } from '../../../model/procedure'
import { turnerOf, turningOf, UNDEAD, UNDEAD_KINDS, type Undead } from '../turning'
import { procedure, type Roller } from './define'

const isEvil = ({ character }: Roller) => Boolean(alignmentOf(character.alignment)?.id.endsWith('-evil'))

const inSentence = (kind: Undead) => UNDEAD[kind].replace(/^./, (first) => first.toLowerCase())

const LEVELS_LOWER_FOR_PALADINS = 3

export const turnUndead = procedure({
  id: 'turn-undead',
  name: 'Turn undead',
  family: 'Turn undead',
  rule: 'One d20 serves for every kind present, and must reach each kind’s number. It affects 2d6 of them, the weakest first.',
  inputs: {
    undead: choice('The foe', UNDEAD, { default: 'skeleton' }),
    paladin: flag('The foe is a paladin', { hint: 'Choose the row whose Hit Dice are the paladin’s level.' }),
  },
  fromSheet: (roller) => ({ paladin: { hidden: !isEvil(roller) } }),
  reminders: ({ basis }) => [
    'One try in an encounter.',
    !!turnerOf(basis)?.barred &&
      'Using the class that was left forfeits the encounter’s XP and half the adventure’s.',
  ],
  *resolve(attempt) {
    const { name, basis, input, modifier } = attempt
    const turner = turnerOf(basis) ?? refuse('not-proficient', `${name} cannot turn undead.`)
    if (input.paladin && !isEvil(attempt)) refuse('not-allowed', 'Only an evil priest turns paladins.')
    const level = turner.level - (input.paladin ? LEVELS_LOWER_FOR_PALADINS : 0)
    const [foe, entry] = [inSentence(input.undead), turningOf(input.undead, level)]

    const failure = (summary: string) =>
      outcome(false, summary, { result: 'none', affected: 0, alsoTurned: 0 })
    if (entry === null) return failure(`${name} has no power yet over this foe: ${foe}.`)

    let strongest = input.undead
    if (typeof entry === 'number') {
      const needed = explained(line(`${UNDEAD[input.undead]}, at level ${level}`, entry, SOURCE.handbook))
      const { success, result } = yield* reach(explained(modifier), needed, 'Turning')
      strongest =
        UNDEAD_KINDS.findLast((kind) => {
          const its = turningOf(kind, level)
          return typeof its === 'number' ? its <= result : its !== null
        }) ?? strongest
      if (!success) {
        const weaker =
          strongest === input.undead ? '' : ` The try still works on: ${inSentence(strongest)}, and weaker.`
        return failure(`${name} fails to turn this foe: ${foe}.${weaker}`)
      }
    }

    const affected = yield* dice(2, 6, 'How many')
    const [result, verb] =
      isEvil(attempt) && !input.paladin
        ? ['commanded', 'commands']
        : (entry === 'D' || entry === 'D+') && !input.paladin
          ? ['destroyed', 'destroys']
          : ['turned', 'turns']
    const alsoTurned = entry === 'D+' && result === 'destroyed' ? yield* dice(2, 4, 'How many more') : 0
    const summary = [
      `${name} ${verb} up to ${affected}${alsoTurned ? `, and turns ${alsoTurned} more` : ''}: ${foe}.`,
      strongest !== input.undead && `The roll reaches as far as: ${inSentence(strongest)}.`,
    ]
    return outcome(true, summary.filter(Boolean).join(' '), { result, affected, alsoTurned })
  },
})
