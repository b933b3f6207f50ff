import { refuse } from '../core/answer'
import type { Rolling } from '../core/dice'
import { lineIfAny, SOURCE, type Explained, type Line } from '../core/explained'
import { number, type Field, type Inputs, type Option, type ValuesOf } from '../core/inputs'
import { isCharacter, type StatBlock } from './actor'
import type { Character, System } from './character'
import type { HouseRules } from './house-rules'
import type { BoundProcedure, Chart, Outcome, Procedure, ProcedureInfo, Values } from './procedure'
import { inSituations, situations } from './situations'

const MODIFIER = number('GM’s modifier', {
  default: 0,
  min: -100,
  max: 100,
  hint: 'For anything that the form does not ask.',
})

/** What a character's sheet changes in an input. `options` narrows what the form offers. */
type FieldChange = Partial<Pick<Field, 'default' | 'example' | 'hint' | 'hidden'>> & {
  suggestions?: Option[]
  options?: Option[]
}

/** `modifier` is the input that every procedure takes, as a line for its target or bonus. */
export type Attempt<Who, I extends Inputs> = Who & {
  input: ValuesOf<I>
  modifier: Line | null
  /** A number of the sheet, with the bonuses of the situations that are ticked. */
  now(number: Explained): Explained
}

export interface ProcedureDefinition<Who, I extends Inputs, O extends Outcome> extends ProcedureInfo {
  inputs?: I
  fromSheet?(who: Who): { [K in keyof I | 'situations']?: FieldChange }
  /** Refuses before it asks for any die. A failed check ends the chain and fails the whole. */
  resolve(attempt: Attempt<Who, I>): Rolling<O>
  /** How a stat block makes the roll. Without it, only a character can. */
  asStatBlock?(attempt: Attempt<{ name: string; block: StatBlock }, I>): Rolling<NoInfer<O>>
  /** The check that a success leads to. */
  sequel?(who: Who, facts: NoInfer<O>['facts']): ReturnType<BoundProcedure['sequel']>
  /** Terms of the rule that no number carries. */
  reminders?: string[] | ((attempt: Attempt<Who, I>) => (string | false)[])
  chart?(attempt: Attempt<Who, I>): Chart | null
}

const tickedIn = ({ situations = [] }: Values) => situations as string[]

const given = <I extends Inputs>(values: Values) => ({
  input: values as ValuesOf<I>,
  now: (number: Explained) => inSituations(number, tickedIn(values)),
  modifier: lineIfAny(MODIFIER.label, Number(values.modifier), SOURCE.gm),
})

/** Makes a system's `procedure()`. `prepare` derives what its procedures know of the roller, and may refuse. */
export function proceduresOf<S extends System, Who>(
  system: S,
  prepare: (
    character: Extract<Character, { system: S }>,
    rules: HouseRules,
    info: ProcedureInfo,
    ticked: string[],
  ) => Who,
  /** The situations that a procedure offers, unless it names its own. */
  usualTicks: (who: Who, info: ProcedureInfo) => Option[] = () => [],
) {
  return <O extends Outcome, I extends Inputs = Record<never, never>>(
    definition: ProcedureDefinition<Who, I, O>,
  ): Procedure<ValuesOf<I>, O['facts']> => {
    const {
      inputs: own,
      fromSheet,
      resolve,
      asStatBlock,
      sequel,
      reminders = [],
      chart,
      ...info
    } = definition
    const inputs: Inputs = { ...own, situations: own?.situations ?? situations, modifier: MODIFIER }
    return {
      ...info,
      system,
      inputs,
      bind(actor, rules) {
        if (!isCharacter(actor)) {
          if (!asStatBlock)
            refuse('not-proficient', `${actor.name} has only a stat block, so cannot make this check.`)
          return {
            fields: inputs,
            resolve: (values) => asStatBlock({ name: actor.name, block: actor, ...given<I>(values) }),
            reminders: () => [],
            chart: () => null,
            sequel: () => null,
          }
        }
        const whoIn = (ticked: string[]) =>
          prepare(actor as Extract<Character, { system: S }>, rules, info, ticked)
        const who = whoIn([])
        const changes: Record<string, FieldChange | undefined> = {
          situations: { options: usualTicks(who, info) },
          ...fromSheet?.(who),
        }
        const attempt = (values: Values): Attempt<Who, I> => ({
          ...(tickedIn(values).length ? whoIn(tickedIn(values)) : who),
          ...given<I>(values),
        })
        return {
          fields: Object.fromEntries(
            Object.entries(inputs).map(([name, field]) => [name, { ...field, ...changes[name] } as Field]),
          ),
          resolve: (values) => resolve(attempt(values)),
          reminders: (values) =>
            (Array.isArray(reminders) ? reminders : reminders(attempt(values))).filter(
              (each) => each !== false,
            ),
          chart: (values) => chart?.(attempt(values)) ?? null,
          sequel: (facts) => sequel?.(who, facts) ?? null,
        }
      },
    }
  }
}
