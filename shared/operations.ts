// The one registry behind IPC, the browser edition and the command line.
import { z } from 'zod'
import { characterSchema } from './model/character'
import { checkOf, type CheckRequest } from './checks/check'
import { answer, refuse, type Answer } from './core/answer'
import { refuseDeepNesting } from './core/nesting'
import { identifier, parse } from './core/parse'
import type { CheckResult } from './checks/run-procedure'
import { houseRulesSchema } from './model/house-rules'
import { LIMITS } from './core/limits'
import { sheetOf } from './games'

export type { CheckRequest }

const sheetInput = z.strictObject({ character: characterSchema, houseRules: houseRulesSchema.optional() })
const checkInput = sheetInput.extend({
  procedure: identifier,
  with: z.record(z.string(), z.unknown()).optional(),
  dice: z.array(z.number()).max(LIMITS.diceInOneCheck).optional(),
})

function read<T extends z.ZodType>(schema: T, input: unknown): z.output<T> {
  refuseDeepNesting(input, 'The request')
  return parse(schema, input, 'The request')
}

const OPERATIONS = new Map<string, (input: unknown) => unknown>([
  [
    'sheet',
    (input) => {
      const { character, houseRules } = read(sheetInput, input)
      return sheetOf(character, houseRules)
    },
  ],
  ['check', (input) => checkOf(read(checkInput, input))],
])

const requestSchema = z.object({ op: z.string(), input: z.unknown() })

export const runOperation = (request: unknown): Answer<unknown> =>
  answer(() => {
    const { op, input } = parse(requestSchema, request, 'The request')
    const operation =
      OPERATIONS.get(op) ?? refuse('bad-input', `There is no operation called ${op}. Use sheet or check.`)
    return operation(input)
  })

/** The `check` operation, continued with the host's dice: the next one, or all that remain. */
export function rollCheck(
  request: unknown,
  count: 'next' | 'rest',
  rollDie: (sides: number) => number,
): Answer<CheckResult> {
  let left = count === 'next' ? 1 : Infinity
  return answer(() =>
    checkOf(read(checkInput, request), (sides) => (left-- > 0 ? rollDie(sides) : undefined)),
  )
}
