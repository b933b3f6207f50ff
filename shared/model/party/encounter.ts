// What the GM keeps of encounters. Players see none of it.
import { z } from 'zod'
import { identifier, listOf, longText, shortText, whole } from '../../core/parse'
import { TERRAIN_IDS } from './terms'

export const ENCOUNTER_LIMITS = { tables: 100, lines: 100, foes: 50 }
export const TABLE_HOURS = ['any', 'day', 'night'] as const

export const tableSchema = z.looseObject({
  id: identifier,
  name: shortText,
  /** With none, it serves wherever no other of the GM's does. */
  terrains: listOf(z.enum(TERRAIN_IDS)).optional(),
  hours: z.enum(TABLE_HOURS).optional(),
  /** It is rolled when a patrol notices the party, and at no other time. */
  patrol: z.boolean().optional(),
  /** As the GM wrote it. */
  text: longText,
})
export type EncounterTable = z.infer<typeof tableSchema>

const inTurn = { initiative: whole(-100, 200).optional(), surprised: z.boolean().optional() }

export const foeSchema = z.looseObject({
  id: identifier,
  name: shortText,
  ac: whole(-10, 100),
  hitPoints: whole(1, 10_000),
  damage: whole(0, 100_000).optional(),
  /** THAC0 in 2e, and the attack bonus in d20. Each is rolled once in a round. */
  attacks: listOf(z.looseObject({ name: shortText, toHit: whole(-20, 100), damage: shortText })),
  /** The creature whose stat block it began with. */
  creature: identifier.optional(),
  morale: whole(2, 20),
  xp: whole(0, 10_000_000).optional(),
  fled: z.boolean().optional(),
  ...inTurn,
})
export type Foe = z.infer<typeof foeSchema>

const fightSchema = z.looseObject({
  name: shortText,
  feet: whole(0, 100_000).optional(),
  /** The dice for the foes' reaction, with the speaker's Charisma. Low is friendly. */
  reaction: whole(-20, 60).optional(),
  round: whole(1, 10_000).optional(),
  /** The id of the member or foe who acts now. */
  turn: identifier.optional(),
  foes: z.array(foeSchema).max(ENCOUNTER_LIMITS.foes),
  members: listOf(z.looseObject({ id: identifier, ...inTurn })),
})
export type Fight = z.infer<typeof fightSchema>

export const encountersSchema = z.looseObject({
  /** Whether the day rolls for them. If absent, it does where hardship is in use. */
  checked: z.boolean().optional(),
  tables: z.array(tableSchema).max(ENCOUNTER_LIMITS.tables).optional(),
  fight: fightSchema.optional(),
})
export type Encounters = z.infer<typeof encountersSchema>

export const isBeaten = ({ hitPoints, damage = 0, fled }: Foe): boolean =>
  Boolean(fled) || damage >= hitPoints
