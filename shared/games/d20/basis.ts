// What every figure of a d20 sheet is worked out from: what was gathered, then the scores, then the load.
import { broughtTo, line, lineIfAny, SOURCE, type Explained, type MaybeLine } from '../../core/explained'
import { remembered } from '../../core/remembered'
import { capitalised } from '../../core/text'
import type { Creature } from '../../model/creature'
import type { D20Character } from '../../model/d20/character'
import type { D20Race } from '../../model/d20/definitions'
import type { Content, Listed } from '../../model/definitions/content'
import type { Origin } from '../../model/features'
import { firstComeFirstServed, gather } from '../../model/givers'
import { grantsOf, type Grants } from '../../model/grants'
import type { HouseRules } from '../../model/house-rules'
import { pathOf, settingOf } from '../../model/setting'
import type { BasisBase } from '../../model/sheet-parts'
import { SIZES, type Size } from '../../model/size'
import { byAbility, modifierOf, modifiersOf, type D20Ability, type Modifiers } from './abilities'
import { classesOf, levelOf, type HeldClass } from './classes'
import { d20Content, type D20Content } from './content'
import { burdenOf, protectionWorn, type Burden, type D20Load } from './encumbrance'
import { featGivers, trainingOf, type HeldFeat } from './feats'
import { untrainedProtection } from './proficiency'
import { hideOf, PHYSICAL, shapeOf, withGearMelded } from './shape'
import type { Teacher } from './training'
import { HINDRANCES, VOCABULARY } from './vocabulary'

export interface Basis extends BasisBase {
  character: D20Character
  rules: HouseRules
  content: D20Content
  race: Listed<D20Race>
  /** The animal whose shape the character has taken. */
  shape?: Creature
  size: Size
  classes: HeldClass[]
  feats: HeldFeat[]
  teachers: Teacher[]
  /** With all that changes them. The stored scores decide skill points alone. */
  abilities: Record<D20Ability, number>
  scores: Record<D20Ability, Explained>
  modifiers: Modifiers
  burden: Burden
}

/** A race that is on no list has a human's size and speed, and nothing else. */
export const raceOf = ({ race }: { race: string }, content: Content): Listed<D20Race> =>
  (content as D20Content).race.get(race) ?? {
    id: race,
    name: capitalised(race),
    size: 'medium',
    movement: 30,
    source: SOURCE.srd,
  }

function scoreOf(ability: D20Ability, character: D20Character, grants: Grants, shape?: Creature): Explained {
  const own = line(capitalised(ability), character.abilities[ability], SOURCE.sheet)
  const score = grants.upon(
    shape && PHYSICAL.includes(ability)
      ? line(
          `${capitalised(ability)} as a ${shape.name.toLowerCase()}`,
          shape.abilities![ability],
          SOURCE.srd,
        )
      : own,
    [`ability.${ability}`],
  )
  return broughtTo(score, Math.max(0, score.value), 'Never below 0', SOURCE.srd)
}

function hindrancesOf(character: D20Character, load: D20Load): Map<string, string> {
  const protection = protectionWorn(character)
  const armor = protection.find(({ kind }) => kind === 'armor')
  const holding: Record<keyof typeof HINDRANCES, boolean> = {
    armor: Boolean(armor),
    'medium-armor': armor?.bulk === 'medium' || armor?.bulk === 'heavy',
    'heavy-armor': armor?.bulk === 'heavy',
    shield: protection.some(({ kind }) => kind === 'shield'),
    'medium-load': load !== 'light',
    'heavy-load': load === 'heavy' || load === 'overloaded',
  }
  return new Map(Object.entries(HINDRANCES).filter(([id]) => holding[id as keyof typeof holding]))
}

export const basisOf = remembered((stored: D20Character, rules: HouseRules): Basis => {
  const shape = shapeOf(stored)
  const character = shape ? withGearMelded(stored) : stored
  const content = d20Content(rules, character.definitions, settingOf(character)?.layer)
  const path = pathOf(character)
  const [race, classes, level] = [
    raceOf(character, content),
    classesOf(character, content),
    levelOf(character),
  ]
  const levelIn = (id: string) => levelOf({ classes: classes.filter((each) => each.id === id) })
  const origins: Origin[] = [
    { definition: race, level },
    ...[...new Set(classes.map(({ id }) => id))].map((id) => ({
      definition: content.class.get(id)!,
      level: levelIn(id),
    })),
    ...(path ? [{ definition: path, level }] : []),
  ]
  const unladen = hindrancesOf(character, 'light')
  const { feats, teachers, bringing } = trainingOf(character, origins, content, unladen)
  const more = [
    ...featGivers(feats, content, level),
    ...(settingOf(character)?.givers(
      character,
      teachers.map(({ definition }) => definition),
    ) ?? []),
    ...(shape ? [hideOf(shape)] : []),
  ]
  const gathered = gather(character, {
    content,
    vocabulary: VOCABULARY,
    level,
    origins: [...origins, ...bringing],
    more,
    crowding: firstComeFirstServed,
  })

  // A load follows from Strength, so no load can hinder a bonus to a score.
  const first = grantsOf(gathered.givers, {
    scores: byAbility((ability) => character.abilities[ability]),
    abilityBonus: (ability) => modifierOf(character.abilities[ability as D20Ability]),
    hindrances: unladen,
  })
  const scores = byAbility((ability) => scoreOf(ability, character, first, shape))
  const abilities = byAbility((ability) => scores[ability].value)
  const modifiers = modifiersOf(character, scores)
  const size = shape?.size ?? (first.giverOf('large') ? 'large' : race.size)
  const burden = burdenOf(character, abilities.strength, size)
  const grants = grantsOf([...gathered.givers, ...untrainedProtection(character, content, first)], {
    scores: abilities,
    abilityBonus: (ability) => modifiers[ability as D20Ability].value,
    hindrances: hindrancesOf(character, burden.load),
  })
  return {
    character,
    rules,
    content,
    race,
    shape,
    size,
    classes,
    feats,
    teachers,
    abilities,
    scores,
    modifiers,
    burden,
    ...gathered,
    grants,
  }
})

/** `amount` is what being Small adds to a number. Each size further from Medium adds or takes as much again. */
export const sizeLine = ({ size }: Basis, amount: number): MaybeLine =>
  lineIfAny(capitalised(size), amount * (SIZES.indexOf('medium') - SIZES.indexOf(size)), SOURCE.srd)
