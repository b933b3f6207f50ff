import { GAMES, SETTINGS } from '../games'
import type { JourneyRule } from '../model/party/journey-rule'

const RULES = new Map(
  [...Object.values(GAMES), ...SETTINGS]
    .flatMap(({ travel }) => travel.rules)
    .map((rule) => [rule.procedure.id, rule]),
)

/** Any game's or setting's, since a deed stays when the party changes its setting. */
export const ruleOf = ({ procedure }: { procedure: string }): JourneyRule | undefined => RULES.get(procedure)

/** Whether the party has to remember that the roll was made. */
export const leavesDeed = ({ gains, once, risks }: JourneyRule): boolean => Boolean(gains || once || risks)
