// What every figure of a 2e sheet is worked out from: what was gathered, and the scores after it.
import { broughtTo, line, SOURCE, type Explained } from '../../core/explained'
import { remembered } from '../../core/remembered'
import { capitalised, specialtyKey } from '../../core/text'
import { PARENT_ABILITIES } from '../../model/abilities'
import {
  abilitiesOf,
  PAIRS,
  SUB_ABILITIES,
  type Abilities,
  type Scores,
  type SubAbility,
} from '../../model/adnd2e/abilities'
import type { Adnd2eCharacter } from '../../model/adnd2e/character'
import type { Adnd2eRace, ClassGroup } from '../../model/adnd2e/definitions'
import type { Listed } from '../../model/definitions/content'
import type { Origin } from '../../model/features'
import { worn } from '../../model/gear/carrying'
import { firstComeFirstServed, gather, slotRoom, type Crowding } from '../../model/givers'
import { grantsOf, type Giver, type Grants } from '../../model/grants'
import type { HouseRules } from '../../model/house-rules'
import type { BasisBase } from '../../model/sheet-parts'
import { armorTypeOf } from './armor-limits'
import { classesInUse, classesOf, levelOf, raceIn, type HeldClass } from './classes'
import { adnd2eContent, type Adnd2eContent } from './content'
import { holdingsOf, proficiencyGivers, type Holding } from './proficiencies/holdings'
import type { StrengthHalf } from './strength'
import { HINDRANCES, VOCABULARY } from './vocabulary'

export interface Basis extends BasisBase {
  character: Adnd2eCharacter
  rules: HouseRules
  content: Adnd2eContent
  /** Undefined for one that is on no list. */
  race: Listed<Adnd2eRace> | undefined
  classes: HeldClass[]
  /** The classes that give their figures now. */
  inUse: HeldClass[]
  holdings: Holding[]
  /** As stored. They decide slots, and what the character may be. */
  typed: Abilities
  /** With all that changes them. They decide everything else. */
  abilities: Abilities
  scores: Record<SubAbility, Explained>
  /** What an 18 in each half of Strength comes with. */
  percentiles: Record<StrengthHalf, number | undefined>
}

const LEAST_SCORE = 1
const MOST_SCORE = 25

const targetsOf = (half: SubAbility) => [
  `ability.${half}`,
  `ability.${PARENT_ABILITIES.find((parent) => (PAIRS[parent] as readonly string[]).includes(half))}`,
]

function scoreOf(half: SubAbility, typed: number, grants: Grants): Explained {
  const score = grants.upon(line(capitalised(half), typed, SOURCE.sheet), targetsOf(half))
  const within = Math.min(MOST_SCORE, Math.max(LEAST_SCORE, score.value))
  return broughtTo(score, within, `Kept within ${LEAST_SCORE} to ${MOST_SCORE}`, SOURCE.handbook)
}

const setsStrength = ({ worn, barred, bonuses = [] }: Giver) =>
  worn && !barred && bonuses.some(({ to, form }) => form === 'set' && targetsOf('muscle').includes(to))

function hindrancesOf(
  character: Adnd2eCharacter,
  givers: Giver[],
  classes: HeldClass[],
): Map<string, string> {
  const lacks = (kind: ClassGroup) => !classes.some(({ group }) => group === kind)
  const suits = worn(character, 'armor')
  const holding: Record<keyof typeof HINDRANCES, boolean> = {
    armor: suits.length > 0,
    'magic-armor': suits.some(({ plus = 0 }) => plus > 0),
    'non-leather-armor': suits.some((suit) => armorTypeOf(suit) !== 'leather'),
    'metal-armor': suits.some(({ metal }) => metal),
    shield: worn(character, 'shield').length > 0,
    'magic-strength': givers.some(setsStrength),
    'no-warrior': lacks('warrior'),
    'no-wizard': lacks('wizard'),
    'no-priest': lacks('priest'),
  }
  return new Map(Object.entries(HINDRANCES).filter(([id]) => holding[id as keyof typeof holding]))
}

/** With a third ring on, none of them works. */
const crowding: Crowding = (item, rivals) =>
  item.slot === 'ring' && rivals.length > slotRoom('ring')
    ? 'more than two rings are worn'
    : firstComeFirstServed(item, rivals)

export const basisOf = remembered((character: Adnd2eCharacter, rules: HouseRules): Basis => {
  const content = adnd2eContent(rules, character.definitions)
  const [race, kit] = [raceIn(content, character.race), content.kit.get(specialtyKey(character.kit))]
  const classes = classesOf(character, content)
  const inUse = classesInUse(classes)
  const level = levelOf(character)
  const holdings = holdingsOf(character, classes, kit)
  const once = classes.filter(({ id }, place) => classes.findIndex((each) => each.id === id) === place)
  const origins: Origin[] = [
    ...(race ? [{ definition: race, level }] : []),
    ...once.map((held) => ({
      definition: held,
      level: held.level,
      ...(!inUse.some(({ id }) => id === held.id) && { barred: 'until the new class passes it' }),
    })),
    ...(kit ? [{ definition: kit, level }] : []),
  ]
  const more = proficiencyGivers(holdings, content, level)
  const gathered = gather(character, { content, vocabulary: VOCABULARY, level, origins, more, crowding })

  const hindrances = hindrancesOf(character, gathered.givers, classes)
  const grantsAt = (scores: Abilities) =>
    grantsOf(gathered.givers, { scores, hindrances, abilityBonus: () => 0 })
  const typed = abilitiesOf(character.abilities)
  const first = grantsAt(typed)
  const scores = Object.fromEntries(
    SUB_ABILITIES.map((half) => [half, scoreOf(half, typed[half], first)]),
  ) as Basis['scores']
  const abilities = abilitiesOf(
    Object.fromEntries(SUB_ABILITIES.map((half) => [half, scores[half].value])) as Scores,
  )
  const percentileIn = (half: StrengthHalf) => {
    const setting = first.setting(targetsOf(half), typed[half])
    return setting ? setting.percentile : character.exceptionalStrength
  }
  const percentiles = { muscle: percentileIn('muscle'), stamina: percentileIn('stamina') }

  return {
    character,
    rules,
    content,
    race,
    classes,
    inUse,
    holdings,
    typed,
    abilities,
    scores,
    percentiles,
    ...gathered,
    grants: grantsAt(abilities),
  }
})
