// Random requests for any registered procedure, made from the inputs that it declares.
import fc from 'fast-check'
import { bind } from '@shared/checks/check'
import { SURVIVAL_LIST } from '@shared/games/adnd2e/content/survival-proficiencies'
import { SUB_ABILITIES } from '@shared/model/adnd2e/abilities'
import { character, itemFrom } from './characters'

/** A character who may try every procedure of the system. */
export function jackOfAllTrades(system, change = {}) {
  const gear = [itemFrom('spear', system)]
  const companions = [{ uid: 'ash', name: 'Ash', creature: 'wolf' }]
  gear.push(itemFrom(system === 'd20' ? 'potion-of-cure-light-wounds' : 'potion-of-healing', system))
  if (system === 'd20')
    return character('guide', { gear, companions, features: [{ id: 'turn-undead' }], ...change })
  const holds = SURVIVAL_LIST.map(({ id, specialtyExamples }) =>
    specialtyExamples ? { id, specialty: specialtyExamples[0] } : id,
  )
  const classes = ['fighter', 'thief'].map((id) => ({ id, level: 3 }))
  const features = [{ id: 'turn-undead' }, { id: 'stonecraft' }]
  return character('fighter', { holds, gear, classes, companions, features, ...change })
}

const score = fc.integer({ min: 3, max: 18 })

const anyCharacter = (system) =>
  fc
    .record({
      classes: fc.integer({ min: 1, max: 20 }).map((level) => [{ id: 'ranger', level }]),
      abilities: fc.record(
        Object.fromEntries(
          (system === 'd20' ? ['strength', 'wisdom'] : SUB_ABILITIES).map((name) => [name, score]),
        ),
      ),
    })
    .map((change) => jackOfAllTrades(system, change))

const anyHouseRules = fc.record(
  {
    nonRangerTrackingPenalty: fc.boolean(),
    trackFeatRequired: fc.boolean(),
    figures: fc.record({ climbBase: score, dartsADay: score, forageStep: score }),
  },
  { requiredKeys: [] },
)

function anyValue(field, [low, high]) {
  const offered = (field.options ?? field.suggestions ?? []).map(({ value }) => value)
  if (field.kind === 'flag') return fc.boolean()
  if (field.kind === 'choices') return fc.subarray(offered)
  if (field.kind === 'choice' || field.options?.length) return fc.constantFrom(...offered)
  if (field.kind === 'text')
    return fc.constantFrom(...offered, field.example ?? 'something else', '__proto__')
  const [min, max] = [Math.max(field.min, low), Math.min(field.max, high)]
  const parts = field.fractions ? 4 : 1
  return fc.integer({ min: min * parts, max: max * parts }).map((count) => count / parts)
}

/** `rangeOf` narrows a numeric input, by its name. */
export function anyRequest(procedure, rangeOf = () => [-Infinity, Infinity]) {
  // What the form offers depends on the class and the picks, which every character here shares.
  const ranger = jackOfAllTrades(procedure.system, { classes: [{ id: 'ranger', level: 1 }] })
  const fields = Object.entries(bind(procedure, ranger).fields)
  const inputs = fc.record(
    Object.fromEntries(fields.map(([name, field]) => [name, anyValue(field, rangeOf(name))])),
    { requiredKeys: fields.filter(([, field]) => field.example !== undefined).map(([name]) => name) },
  )
  const request = fc.record({
    character: anyCharacter(procedure.system),
    houseRules: anyHouseRules,
    with: inputs,
  })
  // Through JSON, as a real request comes: fast-check's records may have no prototype.
  return request.map((given) => JSON.parse(JSON.stringify({ ...given, procedure: procedure.id })))
}

/** What the form starts with. */
export const openingInputs = (procedure, who) =>
  Object.fromEntries(
    Object.entries(bind(procedure, who).fields).flatMap(([name, { example }]) =>
      example === undefined ? [] : [[name, example]],
    ),
  )
