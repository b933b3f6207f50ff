// What a procedure means on a journey. Its inputs and facts are typed from the procedure itself.
import type { Source } from '../../core/explained'
import type { Facts, Procedure, Values } from '../procedure'
import type { Company, Traveller } from './company'
import type { Deed, Party, Trail } from './party'
import type { Supply } from './supplies'
import type { Surroundings } from './surroundings'

/** A member about to roll, and all around them. */
export interface Scene {
  company: Company
  party: Party
  surroundings: Surroundings
  who: Traveller
  /** The trail that the roll is about. */
  trail?: Trail
  /** The roll decides whether the party gets lost. */
  guiding?: boolean
}

/** A finished roll. `input` lacks whatever its form left out. */
export interface Made<I, F> {
  input: Partial<I>
  success: boolean
  facts: F
  /** The first check's. */
  target: number | null
}

export type Gains = Pick<Deed, 'food' | 'water' | 'pace' | 'figure' | 'others'>

/** A share of the usual pace. */
export interface PaceFactor {
  label: string
  share: number
  source: Source
}

/** What a roll does with the trail that it is about. Pursuers roll by it too. */
export interface TrailRule<I, F> {
  /** `party` and `trail` are as they stand once the search is over. */
  fills(trail: Trail, party: Party): Partial<I>
  /** Minutes of searching that come before the roll. */
  search?(trail: Trail, input: Partial<I>): number
  refusal(trail: Trail, who: Pick<Traveller, 'id' | 'name'>): string | null
  /** `trackers` are the ids of the members who could follow it before this roll. */
  after(trail: Trail, made: Made<I, F>, roller: { id: string; trackers: string[] }): Trail
}

/** Players see the clock and the packs, so `minutes` and `craftingDays` never depend on success. */
export interface JourneyRule<I = Values, F = Facts> {
  procedure: Procedure<I, F>
  /** False for a roll of this procedure that is nothing to the journey. */
  applies?(scene: Scene): boolean
  fills?(scene: Scene): Partial<I>
  /** The deeds that decide its inputs, or whether it may be rolled. If one is secret, players never see this roll. */
  buildsOn?(scene: Scene): Deed[]

  /** One try a day, for each member or for the whole party. */
  once?: 'member' | 'party'
  /** It uses up that procedure's try, and the other way round. */
  sharesLimitWith?: Procedure

  /** The time that it takes, the search of a trail included. */
  minutes?(made: Made<I, F>): number
  /** Ground that it covers: so many `miles`, which take their own time, or the worth of so many `minutes` of marching. */
  covers?(made: Made<I, F>, scene: Scene, secret: boolean): { miles?: number; minutes?: number }
  /** It keeps its maker from other crafts for this long. */
  craftingDays?(made: Made<I, F>): number

  /** What its deed holds. A rule with `gains`, `once` or `risks` leaves a deed. */
  gains?(made: Made<I, F>, scene: Scene): Gains
  /** Minutes for which its deed counts, if that can outlast the night. */
  lasts?: number
  /** The secret that a failure makes true. */
  risks?: 'lost' | 'noticed'
  /** The party leaves a trail of its own, with these facts. */
  leaves?(made: Made<I, F>): Partial<Trail>
  trail?: TrailRule<I, F>

  /** From today's deeds, as players know them. It replaces a job's factor of the same label. */
  pace?(deeds: Deed[]): PaceFactor | false
  /** A success adds this to the terrain's share of the pace. */
  eases?: PaceFactor
  /** Its maker takes a second helping, needs half, or has found their own. */
  meal?(deed: Deed): Partial<Record<Supply, 'double' | 'half' | 'own'>>

  /** What its deed leaves standing, for the GM. */
  words?(deed: Deed, name: string, now: number): string | false | undefined
  /** What the GM is told when the day ends. */
  nextMorning?(deed: Deed): string | false
}

export type RuleFor<P> = P extends Procedure<infer I, infer F> ? Omit<JourneyRule<I, F>, 'procedure'> : never

export const onJourney = <P extends Procedure>(procedure: P, rule: NoInfer<RuleFor<P>>): JourneyRule => ({
  procedure,
  ...rule,
})

/** "Pip has blazed a trail.", or that Pip failed at `what`. */
export const triedOnce = ({ success }: Deed, name: string, what: string, passed: string): string =>
  success ? `${name} ${passed}.` : `${name} failed at ${what}, and cannot try again today.`
