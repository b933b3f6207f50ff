// What only the GM may know is in four fields: `gmNotes`, `trails`, `encounters` and `secrets`.
// No other field ever depends on how a secret roll went.
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { identifier, listOf, longText, shortText, whole } from '../../core/parse'
import { characterBaseSchema } from '../character-base'
import { coinsSchema, itemSchema } from '../gear/item'
import { houseRulesSchema } from '../house-rules'
import { SIZES } from '../size'
import { FORMAT_VERSION } from '../version'
import { encountersSchema } from './encounter'
import {
  CLIMATES,
  COVERS,
  JOB_IDS,
  LIGHTS,
  ROUTES,
  SEASONS,
  STORMS,
  SURFACES,
  TERRAIN_IDS,
  TRAIL_STATES,
  WEATHERS,
} from './terms'

/** Totals grow as the party travels, so they have no upper bound that play could pass. */
const amount = z.number().min(0)
const count = amount.int()
/** Minutes since the start of day 1. */
const moment = z.number().int()

/** Days gone without. A day on half rations counts as part of one. */
const wants = { hungry: amount.optional(), thirsty: amount.optional() }
const supplies = listOf(z.enum(['food', 'water'])).optional()
/** Served after all others. */
const servedLast = z.boolean().optional()

export const DEGREES_RANGE = { min: -60, max: 140 }
const degrees = whole(DEGREES_RANGE.min, DEGREES_RANGE.max).optional()

const memberSchema = z.looseObject({
  characterId: identifier,
  absent: z.boolean().optional(),
  jobs: listOf(z.enum(JOB_IDS)).optional(),
  ...wants,
  /** What a double helping yesterday covers today. */
  sated: supplies,
  /** What the member can go twice as long without, until the next full meal. */
  reserves: supplies,
  servedLast,
  /** Stands a watch. If absent, those do who have no spells to prepare. */
  watches: z.boolean().optional(),
  /** Days of forced marching that have not been rested off, and whether one of them was too much. */
  forcedDays: count.optional(),
  winded: z.boolean().optional(),
  /** Days of work left on armour or a weapon. */
  craftingDays: count.optional(),
  /** What each of the member's companions has gone without, by its `uid`. */
  companions: z.record(identifier, z.looseObject(wants)).optional(),
})
export type Member = z.infer<typeof memberSchema>

/** Hirelings or animals of one sort. */
export const followerSchema = z.looseObject({
  id: identifier,
  name: shortText,
  /** The creature whose stat block they have. */
  creature: identifier.optional(),
  /** Hit points lost, by the one who stands for them all. */
  damage: whole(0, 100_000).optional(),
  animal: z.boolean().optional(),
  count: whole(1, 1000).optional(),
  size: z.enum(SIZES).optional(),
  /** The movement rate in 2e, speed in feet in d20. Without one they keep up. */
  movement: whole(1, 200).optional(),
  /** What each takes a day. */
  food: amount.max(100).optional(),
  water: amount.max(100).optional(),
  /** Pounds of the party's packs that each takes, in place of what its kind does. */
  carries: amount.max(10_000).optional(),
  ...wants,
  servedLast,
  /** How many of them went without last night, if not all. */
  short: z.looseObject({ food: count.optional(), water: count.optional() }).optional(),
})
export type Follower = z.infer<typeof followerSchema>

const surroundingsSchema = z.looseObject({
  terrain: z.enum(TERRAIN_IDS).optional(),
  route: z.enum(ROUTES).optional(),
  weather: z.enum(WEATHERS).optional(),
  storm: z.enum(STORMS).optional(),
  /** °F. */
  byDay: degrees,
  byNight: degrees,
  /** In place of the terrain's. */
  climate: z.enum(CLIMATES).optional(),
  /** With one, each day's weather is rolled. */
  season: z.enum(SEASONS).optional(),
  /** A stream or the like is at hand. */
  watered: z.boolean().optional(),
  light: z.enum(LIGHTS).optional(),
  /** In place of what is usual for the terrain. */
  surface: z.enum(SURFACES).optional(),
  cover: z.enum(COVERS).optional(),
  /** One of the setting's regions. */
  region: identifier.optional(),
  /** The party stays where it is. */
  camped: z.boolean().optional(),
})
export type StoredSurroundings = z.infer<typeof surroundingsSchema>

export const ROUTE_LIMITS = { legs: 50, shortestLeg: 0.25, longestLeg: 5000 }

const legSchema = z.looseObject({
  id: identifier,
  name: shortText,
  miles: z.number().min(ROUTE_LIMITS.shortestLeg).max(ROUTE_LIMITS.longestLeg),
  terrain: z.enum(TERRAIN_IDS),
  way: z.enum(ROUTES).optional(),
  region: identifier.optional(),
  watered: z.boolean().optional(),
})
export type Leg = z.infer<typeof legSchema>

export const routeSchema = z.looseObject({
  destination: shortText,
  legs: z.array(legSchema).min(1).max(ROUTE_LIMITS.legs),
})
export type Route = z.infer<typeof routeSchema>

/** A roll that still matters: for a limit, the pace or the evening meal. */
const deedSchema = z.looseObject({
  /** Its entry in the journal. */
  entryId: identifier,
  characterId: identifier,
  procedure: identifier,
  day: count,
  clock: moment,
  /** Absent while the roll is secret, as is all that follows from the result. */
  success: z.boolean().optional(),
  /** What was found. */
  food: amount.optional(),
  water: amount.optional(),
  /** The share of the usual pace that it leaves. */
  pace: amount.max(2).optional(),
  /** What it leaves for later checks: a bonus to saves, a chance of getting lost, or the yards to game. */
  figure: z.number().optional(),
  /** How many others share in that bonus. */
  others: count.optional(),
  /** The time that an unseen roll took, which passes if it is revealed. */
  minutesOwed: count.optional(),
})
export type Deed = z.infer<typeof deedSchema>

const campSchema = z.looseObject({
  noFire: z.boolean().optional(),
  /** Members' ids. If absent, the best healer tends the worst hurt. */
  healer: identifier.optional(),
  patients: listOf(identifier).optional(),
})
export type Camp = z.infer<typeof campSchema>

const journeySchema = z.looseObject({
  clock: moment.min(0).optional(),
  /** The day that has yet to be ended. The clock may have run past its midnight. */
  day: count.min(1).optional(),
  /** The surroundings. */
  conditions: surroundingsSchema.optional(),
  /** Held in common, besides what is in anyone's gear: rations and gallons. One of each keeps one person for a day. */
  food: amount.optional(),
  water: amount.optional(),
  /** The gallons that a refill brings the common water up to. */
  waterRoom: amount.optional(),
  /** What is served in half shares. */
  halved: supplies,
  /** Hours that each day's march runs over. */
  forcedHours: amount.max(24).optional(),
  minutesMarched: count.optional(),
  /** Of today's miles, those on a way that cannot be lost. */
  milesSure: amount.optional(),
  /** Days in a row that have ended with no mile walked. */
  restDays: count.optional(),
  camp: campSchema.optional(),
  /** Miles walked on days that have ended. */
  miles: amount.optional(),
  milesToday: amount.optional(),
  /** Miles along the route, as players believe. */
  along: amount.optional(),
  /** The leg whose terrain the party has taken on. Absent once it has arrived. */
  leg: identifier.optional(),
  /** The deeds, as players know them. */
  attempts: listOf(deedSchema).optional(),
})
export type StoredJourney = z.infer<typeof journeySchema>

const trailSchema = z.looseObject({
  id: identifier,
  name: shortText,
  /** Left by others, left by the party for its pursuers, or marked by a member for the way back. */
  kind: z.enum(['quarry', 'own', 'marked']).optional(),
  madeAt: moment.optional(),
  rainMinutes: count.optional(),
  snowedOn: z.boolean().optional(),
  creatures: whole(1, 1000).optional(),
  size: z.enum(SIZES).optional(),
  surface: z.enum(SURFACES).optional(),
  brush: z.boolean().optional(),
  signs: z.boolean().optional(),
  hidden: z.boolean().optional(),
  /** What counter-tracking adds to the DC. */
  counterTracking: count.optional(),
  state: z.enum(TRAIL_STATES).optional(),
  /** Characters who can never follow it again. */
  lostTo: listOf(identifier).optional(),
  /** The last check to follow it has not yet had its check to identify. */
  mayIdentify: z.boolean().optional(),
  /** Miles marked, or miles followed. */
  miles: amount.optional(),
  markedBy: identifier.optional(),
  /** The journal entry of the secret roll that its state comes from. */
  secretRoll: identifier.optional(),
  /** When the last search on it ended, if the party's clock did not move for it. */
  searchedUntil: moment.optional(),
})
export type Trail = z.infer<typeof trailSchema>

const secretsSchema = z.looseObject({
  /** The party is going the wrong way. */
  lost: z.boolean().optional(),
  /** Of the miles walked, those that led nowhere. */
  milesAstray: amount.optional(),
  /** Of the miles along the route, those that led nowhere on days that have ended. */
  offRoute: amount.optional(),
  /** The share of today's miles that count, though the party is lost. */
  wayFound: amount.max(1).optional(),
  /** Of a day that an encounter has broken into: the lines that are settled, and whether each succeeded. */
  settled: z.record(identifier, z.boolean()).optional(),
  /** The clock at the last check for an encounter. */
  checkedUntil: moment.optional(),
  /** The secrets of items in the stash, by `uid`. */
  items: z.record(identifier, itemSchema.shape.secret.unwrap()).optional(),
  /** A patrol has noticed the party today. */
  noticed: z.boolean().optional(),
  /** Secret deeds, with their results. */
  attempts: listOf(deedSchema).optional(),
})
export type Secrets = z.infer<typeof secretsSchema>

const stashSchema = z.looseObject({
  /** An item keeps the adjustments that its last owner made to it. */
  gear: listOf(itemSchema.extend({ adjustments: characterBaseSchema.shape.adjustments })).optional(),
  coins: coinsSchema.optional(),
})
export type Stash = z.infer<typeof stashSchema>

/** A party as stored. Its file adds the characters themselves, and the journal. */
export const partySchema = z.looseObject({
  format: z.literal('trailmark/party'),
  version: z.literal(FORMAT_VERSION),
  id: identifier.optional(),
  name: shortText,
  system: z.enum(['adnd2e', 'd20']).optional(),
  setting: z.literal('midnight').optional(),
  houseRules: houseRulesSchema.optional(),
  members: z.array(memberSchema).max(LIMITS.characters).optional(),
  followers: listOf(followerSchema).optional(),
  /** When it was started, in milliseconds since 1970. Its members' earlier rolls are nothing to it. */
  formedAt: z.number().optional(),
  /** Whether want, weather and load tell on the party. Absent until the GM has been asked. */
  hardship: z.boolean().optional(),
  stash: stashSchema.optional(),
  route: routeSchema.optional(),
  journey: journeySchema.optional(),
  notes: longText.optional(),
  gmNotes: longText.optional(),
  trails: listOf(trailSchema).optional(),
  encounters: encountersSchema.optional(),
  secrets: secretsSchema.optional(),
})
export type Party = z.infer<typeof partySchema>
