// The one registry behind the `rules` command. The window calls the same functions directly.
import { z } from 'zod'
import { checkOf } from './checks/check'
import { answer, refuse, type Answer } from './core/answer'
import { LIMITS } from './core/limits'
import { refuseDeepNesting } from './core/nesting'
import { identifier, parse } from './core/parse'
import { isFields } from './core/plain-data'
import { listed } from './core/text'
import { requestInVersion2, soundCharacterToVersion2 } from './files/migrations/to-version-2'
import { sheetOf } from './games'
import { characterSchema, type Character } from './model/character'
import { SYSTEMS } from './model/definitions/common'
import { houseRulesSchema } from './model/house-rules'
import { partySchema } from './model/party/party'
import { CATALOGUE_KINDS, catalogueOf } from './reference/catalogue'

const sheetInput = z.strictObject({ character: characterSchema, houseRules: houseRulesSchema.optional() })

const checkInput = sheetInput.extend({
  procedure: identifier,
  with: z.record(z.string(), z.unknown()).optional(),
  dice: z.array(z.number()).max(LIMITS.diceInOneCheck).optional(),
})

const catalogueInput = z.strictObject({
  system: z.enum(SYSTEMS),
  kind: z.enum(CATALOGUE_KINDS),
  setting: partySchema.shape.setting,
  houseRules: houseRulesSchema.optional(),
})

function read<T extends z.ZodType>(schema: T, input: unknown): z.output<T> {
  refuseDeepNesting(input, 'The request')
  return parse(schema, input, 'The request')
}

/** A request may hold a character of any version so far. */
function readWithCharacter<R extends { character: Character }>(schema: z.ZodType<R>, input: unknown): R {
  if (!isFields(input) || !isFields(input.character) || input.character.version !== 1)
    return read(schema, input)
  refuseDeepNesting(input, 'The request')
  const request = read(schema, requestInVersion2(input, schema))
  return { ...request, character: soundCharacterToVersion2(request.character) }
}

const OPERATIONS = new Map<string, (input: unknown) => unknown>([
  [
    'sheet',
    (input) => {
      const { character, houseRules } = readWithCharacter(sheetInput, input)
      return sheetOf(character, houseRules)
    },
  ],
  ['check', (input) => checkOf(readWithCharacter(checkInput, input))],
  ['catalogue', (input) => catalogueOf(read(catalogueInput, input))],
])

const requestSchema = z.object({ op: z.string(), input: z.unknown() })

export const runOperation = (request: unknown): Answer<unknown> =>
  answer(() => {
    const { op, input } = parse(requestSchema, request, 'The request')
    const known = listed([...OPERATIONS.keys()], 'or')
    const operation =
      OPERATIONS.get(op) ?? refuse('bad-input', `There is no operation called ${op}. Use ${known}.`)
    return operation(input)
  })
