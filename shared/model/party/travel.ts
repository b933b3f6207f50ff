// All that differs between games on a journey. Its functions are given members of its own game only.
import type { Source } from '../../core/explained'
import type { Option } from '../../core/inputs'
import type { Character } from '../character'
import type { Creature } from '../creature'
import type { CheckChoice, Procedure } from '../procedure'
import type { Talent } from '../talents'
import type { Company, Traveller } from './company'
import type { JourneyRule, PaceFactor, Scene } from './journey-rule'
import type { Fighting, Outdoors } from './outdoors'
import type { Party, Trail } from './party'
import type { Surroundings } from './surroundings'
import type { JobId } from './terms'

/** A check to open for the party. */
export interface PartyCheck extends CheckChoice {
  /** The trail that it is about. */
  trailId?: string
  /** It decides whether the party gets lost. */
  guiding?: boolean
  /** The foe that takes its damage. */
  foeId?: string
}

export interface JobRoll extends PartyCheck {
  label: string
  /** The one member who may make it. */
  only?: string
}

export interface Job {
  id: JobId
  /** What it does for the party, and what it costs. */
  effect: string
  rolls: JobRoll[]
  /** The target or bonus that it leans on. Null for one who lacks the training. */
  merit(who: Traveller): number | null
  /** The untrained may take it on too. */
  openToAll?: boolean
  /** What it does to the pace while these members, at least one, have it. */
  pace?(holders: Traveller[]): PaceFactor | false
}

export interface Tracking {
  /** Null for one who cannot track. */
  skillOf(who: Traveller): number | null
  /** The roll that the trail calls for next. */
  next(trail?: Trail): Procedure
  identify?: Procedure
  /** How a marker follows their own marks back. */
  backtrack?: Procedure
  /** What a trail that awaits a retry is called. */
  retryName: string
  /** The facts of a trail that only some games ask for. Without `snowedOn`, snow counts as rain. */
  facts: ('size' | 'snowedOn' | 'brush' | 'signs' | 'counterTracking')[]
  /** A stat block's `tracking`, as the form asks for it. */
  pursuer: { label: string; min: number; max: number }
}

/** A party in the middle of a journey. Gear and followers are given by their ids. */
export interface Sample {
  cast: { character: Character; gear?: string[]; jobs?: JobId[] }[]
  followers: string[]
  trail: Pick<Trail, 'name' | 'madeAt' | 'creatures' | 'surface'>
  story: Pick<Party, 'name' | 'setting' | 'route' | 'journey' | 'notes' | 'gmNotes'>
}

export interface Travel {
  marchMinutes: number
  /** What the game calls `sheet.movement`. */
  movementName: string
  /** Miles a day over open ground, with the words for that rate. */
  stride(movement: number): { miles: number; words: string; source: Source }
  ground(surroundings: Surroundings): Omit<PaceFactor, 'label'>
  /** What a member takes of each supply in a day. */
  appetite: { of(who: Traveller): number; source: Source }

  creatures: Creature[]
  /** A creature's `toHit`, in words. */
  toHit(figure: number): string

  rules: JourneyRule[]
  jobs(company: Company): Job[]
  /** No work of this member's slows the party. */
  keepsPace?(who: Traveller, company: Company): boolean
  /** The situations that the place itself ticks for a member's roll. */
  ticks?(scene: Scene, procedure: Procedure): string[]
  tracking: Tracking
  /** What the party lacks, for where it is. Somebody is present. */
  gaps(company: Company): (string | false)[]
  /** What a click on the grid opens. Null for a talent that is never rolled. */
  gridCheck(company: Company, who: Traveller, talent: Pick<Talent, 'id' | 'specialty'>): PartyCheck | null
  /** What "Roll for everyone" makes in place of the plain check. `by` rolls for all, and `diceless` needs no die. */
  groupCheck?(
    company: Company,
    talent: Pick<Talent, 'id' | 'specialty'>,
  ): (PartyCheck & { by?: Traveller; diceless?: boolean }) | null

  outdoors: Outdoors
  fighting: Fighting

  /** The roll that keeps the party clear of patrols, where there are any. Cover then matters. */
  patrols?: Procedure
  regions?: { usual: string; options: Option[] }
  /** The figures in use that no book has confirmed. */
  doubts?(company: Company): (string | false)[]
  sample?: Sample
}
