import { refuse } from '../core/answer'
import { numbersIn } from '../core/explained'
import { schemaOf } from '../core/inputs'
import { parse } from '../core/parse'
import { sheetOf } from '../games'
import { isCharacter, type Actor } from '../model/actor'
import type { Character } from '../model/character'
import { displayName, SYSTEM_NAMES } from '../model/describe'
import { NO_HOUSE_RULES, type HouseRules } from '../model/house-rules'
import type { BoundProcedure, Procedure, Values } from '../model/procedure'
import { SITUATIONS } from '../model/situations'
import { procedureById } from './procedures'
import { overallChance, runProcedure, type CheckResult } from './run-procedure'

export interface CheckRequest<A extends Actor = Character> {
  character: A
  procedure: string
  with?: Values
  dice?: number[]
  houseRules?: HouseRules
}

export function bind(procedure: Procedure, character: Actor, rules = NO_HOUSE_RULES): BoundProcedure {
  if (procedure.system !== character.system) {
    const [its, theirs] = [SYSTEM_NAMES[procedure.system], SYSTEM_NAMES[character.system]]
    refuse(
      'wrong-system',
      `${procedure.id} is a rule of ${its}, and ${displayName(character)} is a character of ${theirs}.`,
    )
  }
  return procedure.bind(character, rules)
}

/** A misspelt situation must not pass for one that changes nothing. */
function refuseUnknownSituations(
  { situations = [] }: Values,
  { character, houseRules }: CheckRequest<Actor>,
): void {
  const unlisted = (situations as string[]).filter((each) => !Object.hasOwn(SITUATIONS, each))
  if (!unlisted.length) return
  const sheet = isCharacter(character) ? sheetOf(character, houseRules) : undefined
  const own = [
    ...numbersIn(sheet ?? {}).flatMap(({ situational = [] }) =>
      situational.map(({ situation }) => situation),
    ),
    // A feature that adds dice, such as a sneak attack, is ticked by its id.
    ...(sheet?.features.map(({ id }) => id) ?? []),
  ]
  const unknown = unlisted.find((each) => !own.includes(each))
  if (unknown)
    refuse('bad-input', `No bonus of ${displayName(character)} waits for the situation “${unknown}”.`)
}

/** Refuses in a fixed order: the request, the system, the proficiency. */
function prepare(request: CheckRequest<Actor>) {
  const procedure =
    procedureById(request.procedure) ??
    refuse('bad-input', `There is no procedure called ${request.procedure}.`)
  // A null, as a sheet gives for no specialty, is an input left out.
  const stated = Object.entries(request.with ?? {}).filter(([, value]) => value !== null)
  const given = parse(schemaOf(procedure.inputs), Object.fromEntries(stated), `The inputs of ${procedure.id}`)
  procedure.checkInputs?.(given)
  refuseUnknownSituations(given, request)
  const bound = bind(procedure, request.character, request.houseRules)
  const values = Object.fromEntries(
    Object.entries(bound.fields).map(([name, field]) => [name, given[name] ?? field.default]),
  )
  return { bound, values }
}

/** `more` supplies faces past those of the request, for as long as it returns any. */
export function checkOf(
  request: CheckRequest<Actor>,
  more?: (sides: number) => number | undefined,
): CheckResult {
  const { bound, values } = prepare(request)
  return runProcedure(bound, values, request.dice ?? [], more)
}

export interface Odds {
  title: string
  input: string
  points: { value: number; chance: number }[]
}

/** The chance of the whole procedure as one input varies, where the procedure has such a chart. */
export function oddsOf(request: CheckRequest<Actor>): Odds | null {
  const { bound, values } = prepare(request)
  const chart = bound.chart(values)
  if (!chart) return null
  const points = chart.values.map((value) => ({
    value,
    chance: overallChance(bound, { ...values, [chart.input]: value }),
  }))
  return { title: chart.title, input: chart.input, points }
}
