// What a game says of a day out of doors: the rolls that are due, what hardship does, and how wounds mend.
import type { Rolling } from '../../core/dice'
import type { Explained } from '../../core/explained'
import { remembered } from '../../core/remembered'
import type { BoundProcedure, Outcome, Procedure, Values } from '../procedure'
import type { Company, Traveller } from './company'
import type { Foe } from './encounter'
import type { PaceFactor } from './journey-rule'
import type { Deed, Member } from './party'
import type { Supply } from './supplies'
import type { Surroundings } from './surroundings'
import type { PartyCheck } from './travel'

/** A procedure that the day calls for. Those who make it do so together, in the same time. */
export interface Chore extends PartyCheck {
  title: string
  who: Traveller[]
  /** Asked when its turn comes. If false, it is not listed. */
  isDue?(now: Company, who: Traveller): boolean
  /** Whether this deed of its procedure was this chore. By default any is. */
  was?(deed: Deed): boolean
}

/** Some dice to roll, and what the GM is told of them beforehand. */
export interface Trial<T> {
  detail: string
  rolling: Rolling<T>
}

/** Evening work, which takes nothing from the march. */
export interface Errand extends Trial<{ success: boolean; food?: number }> {
  title: string
  who: Traveller
}

export interface Harm {
  points: number
  nonlethal?: boolean
  condition?: 'fatigued' | 'exhausted'
  /** What the party remembers of it. */
  member?: Partial<Member>
}

export interface Exposure {
  kind: 'cold' | 'heat'
  severe: boolean
  /** In winter clothes, which were not enough. */
  clothed: boolean
  night: boolean
  /** Where an arrival cuts it short. */
  hours?: number
}

export interface Night {
  /** The whole day was spent at rest. */
  camped: boolean
  /** Days at rest in a row, this one included. */
  restDays: number
  forced: boolean
  /** Short of food or water. */
  wanting: boolean
  tendedBy?: Traveller
}

/** A spell that the day casts while a caster has it ready. */
export interface CampSpell {
  id: string
  feeds?(casterLevel: number): Rolling<Partial<Record<Supply, number>>>
  /** What it brings, so that it is cast only when that is needed. */
  brings?: Supply[]
  /** It keeps one person from the weather: for the day or the night, or for both. */
  wards?: 'part' | 'whole'
  /** How many people it keeps from the weather at night. */
  houses?: number
}

export interface Outdoors {
  /** `share` is the terrain's share of the pace. */
  weatherPace(around: Surroundings, share: number, snowshod: boolean): PaceFactor | false
  mostForcedHours: number
  /** Heat ends at nightfall, whatever the night's temperature. */
  coolNights?: boolean
  /** On these, the day asks for no check against getting lost. */
  sureWays: Surroundings['route'][]
  /** Pounds that one of each creature carries at its full pace. */
  carries: Record<string, number>
  /** The catalogue's entries for a day's food and a gallon of water. */
  provisions: Record<Supply, string>
  spells: CampSpell[]

  /** `exposed` are those whom the weather will reach on the march, or in the evening by night. */
  chores(company: Company, evening: boolean, exposed: Traveller[]): Chore[]
  errands(company: Company): Errand[]
  /** Tries to win back some of a day that is being spent lost. */
  findingTheWay(company: Company): Errand | null
  hidingTheCamp?(company: Company): Errand | null

  /** What the member's training is good for here. */
  knows(who: Traveller, around: Surroundings): Partial<Record<Know, boolean>>
  /** A fire-maker's check in the wet. */
  kindling(who: Traveller): Rolling<boolean>

  exposure(company: Company, who: Traveller, exposure: Exposure, exposed: Traveller[]): Trial<Harm>
  /** The member has now gone `after` days without, and had gone `before`. Null where no die is called for. */
  want(company: Company, who: Traveller, supply: Supply, before: number, after: number): Trial<Harm> | null
  forcedMarch(company: Company, who: Traveller, minutes: number): Trial<Harm> | null
  /** Days that the member can go without before the first check. */
  grace(who: Traveller, supply: Supply): number
  /** A condition that counts the member's days of forced marching, and how many times. */
  footsore?(who: Traveller): { id: string; times: number }

  /** Null for one who is no healer. */
  healerSkill(who: Traveller): number | null
  tending(healer: Traveller): Rolling<boolean>
  healing(company: Company, who: Traveller, night: Night): number
}

export type Know = 'fire' | 'fuel' | 'shelter' | 'clothes' | 'heat'

/** What a game says of meeting foes and fighting them. */
export interface Fighting {
  /** Today's checks for an encounter: the hour of each, from midnight, and the most that its die may show. */
  checks(company: Company): { hours: number[]; sides: number; chance: Explained }
  /** Whether each of those who are awake is surprised, and the foes; and how far off they are. */
  meeting(company: Company, awake: Traveller[], foe: Foe): Rolling<Meeting>
  /** What the member takes off the foes' reaction. */
  charm(who: Traveller): number
  lowestFirst: boolean
  /** A foe's `toHit` is a THAC0, and not a bonus. */
  byThac0?: boolean
  initiative(company: Company, who: Traveller | Pick<Foe, 'name' | 'creature'>): Rolling<number>
  attack: Procedure
  /** The d20 of a foe's attack. */
  strikes(toHit: number, ac: number, label: string): Rolling<boolean>
  /** For a foe that is given by name alone. */
  usualFoe: Pick<Foe, 'ac' | 'hitPoints' | 'attacks'>
  /** The figures that the roster shows. */
  glance(who: Traveller): { attack: [string, Explained]; saves: [string, Explained][]; signed: boolean }
  /** The table of patrols, as a GM would write it, where there are any. */
  patrols?: string
}

export interface Meeting {
  surprised: Traveller[]
  foesSurprised: boolean
  feet: number
}

const boundFor = remembered<object, object, Map<Procedure, BoundProcedure>>(() => new Map())

/** A procedure as a member makes it, with none of the form's checks or odds: the forecast makes thousands. */
export function attempting<I, F>(
  { rules }: Company,
  who: Traveller,
  procedure: Procedure<I, F>,
  given: Values = {},
) {
  const own = boundFor(who.roller, rules)
  const key = procedure as Procedure
  const ready = own.get(key) ?? own.set(key, procedure.bind(who.roller, rules)).get(key)!
  const values: Values = {}
  for (const [name, field] of Object.entries(ready.fields))
    values[name] = given[name] ?? field.example ?? field.default
  return { values, rolling: ready.resolve(values) as Rolling<Outcome & { facts: F }> }
}
