// What the party and its surroundings fill in at a check, and what they forbid.
import { checkOf, type CheckRequest } from '../../checks/check'
import { procedureById } from '../../checks/procedures'
import { fitted, type Circumstances } from '../../checks/request'
import type { CheckResult } from '../../checks/run-procedure'
import { answer, refuse, type Answer } from '../../core/answer'
import { plural } from '../../core/text'
import { downInWords } from '../../model/downed'
import type { Company, Traveller } from '../../model/party/company'
import { journeyOf, trueDeeds } from '../../model/party/journey'
import type { JourneyRule, Scene } from '../../model/party/journey-rule'
import { surroundingsOf } from '../../model/party/surroundings'
import type { PartyCheck } from '../../model/party/travel'
import { ruleOf } from '../rules'
import { searchOn } from '../trails/trails'

/** A roll that a member is about to make. */
export interface Intent extends PartyCheck {
  characterId: string
}

/** Null for a roll of a procedure that is nothing to the journey. */
export function sceneOf(company: Company, intent: Intent): { scene: Scene; rule: JourneyRule } | null {
  const { party } = company
  const rule = ruleOf(intent)
  const who = company.everyone.find(({ id }) => id === intent.characterId)
  if (!rule || who?.character.system !== rule.procedure.system) return null
  const trail = rule.trail && party.trails?.find(({ id }) => id === intent.trailId)
  return {
    rule,
    scene: { company, party, surroundings: surroundingsOf(party), who, trail, guiding: intent.guiding },
  }
}

/** As `sceneOf`, but null too where the rule does not apply. */
export function ruledScene(company: Company, intent: Intent) {
  const found = sceneOf(company, intent)
  return found && (found.rule.applies?.(found.scene) ?? true) ? found : null
}

const limitOf = (rule?: JourneyRule) => rule && (rule.sharesLimitWith ?? rule.procedure)

/** The limits that only a party can remember, since a procedure knows nothing of yesterday. */
function refusalOf(rule: JourneyRule, { party, who, trail }: Scene): string | null {
  const down = downInWords(who.name, who.sheet)
  if (down) return down
  const { day } = journeyOf(party)
  const tries = trueDeeds(party).filter((deed) => deed.day === day && limitOf(ruleOf(deed)) === limitOf(rule))
  if (rule.once === 'party' && tries.length)
    return 'The party has made this roll today, and it is made once a day.'
  if (rule.once === 'member' && tries.some(({ characterId }) => characterId === who.id))
    return `${who.name} has made this check today, and it is made once a day.`
  const { craftingDays } = who.member
  if (rule.craftingDays && craftingDays)
    return `${who.name} makes one thing at a time, and has ${plural(craftingDays, 'day')} of work left.`
  return (trail && rule.trail?.refusal(trail, who)) ?? null
}

/** `intent.with` is what the user has typed so far. */
export function circumstancesOf(company: Company, intent: Intent): Pick<Circumstances, 'filled' | 'refusal'> {
  const found = !intent.foeId && ruledScene(company, intent)
  if (!found) return { filled: {}, refusal: null }
  const { rule, scene } = found
  const fromTrail = scene.trail && searchOn(company, scene.trail, rule, intent.with ?? {}).filled
  const situations = company.travel.ticks?.(scene, rule.procedure)
  return {
    filled: fitted(rule.procedure, {
      ...(situations?.length && { situations }),
      ...rule.fills?.(scene),
      ...fromTrail,
    }),
    refusal: refusalOf(rule, scene),
  }
}

/** The check as the party would make it now, with no form to fill the gaps. With no `more`, a preview. */
export function tryCheck(
  company: Company,
  who: Traveller,
  check: PartyCheck,
  more?: (sides: number) => number | undefined,
): Answer<{ request: CheckRequest; result: CheckResult }> {
  const { filled, refusal } = circumstancesOf(company, { ...check, characterId: who.id })
  const given = { ...filled, ...fitted(procedureById(check.procedure)!, check.with ?? {}) }
  const request = {
    character: who.character,
    procedure: check.procedure,
    with: given,
    houseRules: company.rules,
  }
  return answer(() => ({
    request,
    result: refusal ? refuse('not-allowed', refusal) : checkOf(request, more),
  }))
}
