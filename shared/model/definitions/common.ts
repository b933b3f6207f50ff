// The definitions whose shape is the same in every game. Built-in lists and a table's own share these schemas.
import { z } from 'zod'
import { identifier, listOf, longText, shortText, whole } from '../../core/parse'
import { prerequisiteSchema } from '../../core/prerequisites'
import { PARENT_ABILITIES } from '../abilities'
import { ALIGNMENT_LIMITS, type AlignmentLimit } from '../alignments'
import { amountSchema, bonusesSchema, type Bonus } from '../bonus'
import { bondSchema } from '../companion'
import { ITEM_FIGURES, ITEM_KINDS, ITEM_POWERS } from '../gear/item'
import { durationSchema } from '../ongoing'
import { SIZES } from '../size'

export const SYSTEMS = ['adnd2e', 'd20'] as const

export const namedShape = {
  /** Fixed: characters know it by this, whatever becomes of its name. */
  id: identifier,
  name: identifier,
  /** One line, for lists and the printed sheet. */
  text: longText.optional(),
}

export const bestowingShape = {
  bonuses: bonusesSchema.optional(),
  /** Rules without a figure, from the game's vocabulary. */
  traits: listOf(identifier).optional(),
}

export interface Bestowing {
  name: string
  bonuses?: Bonus[]
  traits?: string[]
}

const featureGrantSchema = z.looseObject({
  id: identifier,
  level: whole(1, 30).optional(),
  /** It works as if so many levels lower, as a paladin's turning does. */
  behind: whole(0, 29).optional(),
  /** It works at half the level, as a ranger's companion does. */
  halved: z.boolean().optional(),
  /** Its name here, in place of its own. */
  called: shortText.optional(),
})
export type FeatureGrant = z.infer<typeof featureGrantSchema>
export const featureGrants = listOf(featureGrantSchema).optional()

/** d20: what a race, class, feature or feat teaches. In a feature or feat, `{}` stands for its specialty. */
export const trainingShape = {
  grantedFeats: listOf(
    z.looseObject({ id: identifier, level: whole(1, 30).optional(), specialty: shortText.optional() }),
  ).optional(),
  /** One more feat at each of the levels. `from` limits it to these ids and tags of feats. */
  bonusFeats: listOf(
    z.looseObject({
      levels: listOf(whole(1, 30)),
      from: listOf(identifier).optional(),
      noPrerequisites: z.boolean().optional(),
      /** Of all the lists that are in step, the picks keep to one place: the first of each, or the second. */
      inStep: z.boolean().optional(),
      /** The armour in which the feat picked does nothing. */
      unless: listOf(identifier).optional(),
    }),
  ).optional(),
  /** Full ids, so `knowledge` is every field and `knowledge-nature` is one. */
  classSkills: listOf(identifier).optional(),
  /** Ids and categories of weapons. A class that leaves this out is taken to know every weapon and all armour. */
  weaponProficiencies: listOf(identifier).optional(),
  /** The ids of exotic weapons that count as martial. */
  weaponFamiliarity: listOf(identifier).optional(),
}
export type Training = z.infer<z.ZodObject<typeof trainingShape>>

export const byAbility = (min: number, max: number) =>
  z.partialRecord(z.enum(PARENT_ABILITIES), whole(min, max)).optional()

export const raceShape = {
  ...namedShape,
  ...bestowingShape,
  features: featureGrants,
  /** A subrace counts as this race wherever one is asked for. */
  parent: identifier.optional(),
  size: z.enum(['small', 'medium']),
  /** 2e: the movement rate. d20: speed in feet. */
  movement: whole(0, 200),
  /** Applied once, when the character is made: stored scores are final. */
  adjustments: byAbility(-10, 10),
}
export type RaceBase = z.infer<z.ZodObject<typeof raceShape>>

export const classShape = {
  ...namedShape,
  ...bestowingShape,
  features: featureGrants,
  hitDie: whole(2, 12),
  alignment: z.enum(Object.keys(ALIGNMENT_LIMITS) as AlignmentLimit[]).optional(),
}
export type ClassBase = z.infer<z.ZodObject<typeof classShape>>

/** So many in `sides`, on one die. */
const chanceSchema = amountSchema.extend({ name: identifier, sides: whole(2, 100) })
export type Chance = z.infer<typeof chanceSchema>

export const featureSchema = z.object({
  ...namedShape,
  ...bestowingShape,
  /** What it comes to, from each level on: "2d6". */
  figures: listOf(z.tuple([whole(1, 30), shortText])).optional(),
  /** 2e: what it lets the character roll for. */
  chances: listOf(chanceSchema).optional(),
  /** Others that come with it. */
  features: featureGrants,
  /** The player picks so many of these other features. */
  choice: z
    .looseObject({
      count: amountSchema,
      from: listOf(identifier).min(1),
      /** Each pick is a `new` one, though it stacks, or one that is `held` through another choice. */
      only: z.enum(['new', 'held']).optional(),
    })
    .optional(),
  /** What it takes to be picked. */
  prerequisite: prerequisiteSchema.optional(),
  /** It can be picked again, and its bonuses and uses add up. */
  stacks: z.boolean().optional(),
  /** What is named when it is picked: one of `among`, or any words. `{}` in its bonuses stands for that. */
  specialty: z.looseObject({ label: identifier, among: listOf(identifier).optional() }).optional(),
  /** Uses a day. Absent where they are not counted. */
  uses: amountSchema
    .extend({
      /** So many for each level. */
      timesLevel: z.boolean().optional(),
      /** Levels in this class give one each, in place of what they would. */
      eachLevelOf: identifier.optional(),
      /** They are points, and any number can be spent at once. */
      pool: z.boolean().optional(),
      /** They are counted by the week, so no rest brings them back. */
      weekly: z.boolean().optional(),
    })
    .optional(),
  /** It spends the uses of this other feature. */
  spends: identifier.optional(),
  /** It is this spell, cast at the feature's level. */
  spell: identifier.optional(),
  /** d20: the list that fills its class's domain slots, the school that it specialises in, and one that it closes. */
  spellList: identifier.optional(),
  school: identifier.optional(),
  barsSchool: identifier.optional(),
  /** From two classes, their `levels` add up, or `each` gives it apart. By default the higher counts. */
  combines: z.enum(['levels', 'each']).optional(),
  ...trainingShape,
  /** d20: what is added to its own check. Five ranks in the skill `synergy` add 2. */
  check: amountSchema.extend({ synergy: identifier.optional() }).optional(),
  /** d20: the DC of a save against it. */
  saveDc: amountSchema.optional(),
  /** d20: it brings a companion, which grows like this. */
  bond: bondSchema.optional(),
  /** The bonuses that it gives for its duration, once it is used. */
  inUse: bonusesSchema.optional(),
  duration: durationSchema.optional(),
  /** Its bonuses in use are for `allies` alone, or for `all`. By default they are the user's. */
  affects: z.enum(['allies', 'all']).optional(),
  /** d20: the user puts points into it, up to the base attack, and its bonuses in use grow with those and not with level. */
  stance: z.looseObject({ most: whole(1, 30) }).optional(),
  /** d20: it gives the shape of an animal of these sizes, and of no more Hit Dice than its level. */
  shapes: listOf(z.looseObject({ size: z.enum(SIZES), level: whole(1, 30) })).optional(),
  /** In place of a duration: its rounds, by the scores that the character has once it is in use. */
  rounds: amountSchema.optional(),
  /** The condition that follows it, when it is used `below` this level: for so many `minutes`, or until a rest. */
  leaves: z
    .looseObject({
      condition: identifier,
      below: whole(2, 30).optional(),
      minutes: whole(1, 10_000).optional(),
    })
    .optional(),
})
export type FeatureDefinition = z.infer<typeof featureSchema>

const spellOnListShape = {
  text: namedShape.text,
  /** Ids from the game's `content/spells/lists.ts`, as are the spheres and tags. A d20 spell has one school. */
  schools: listOf(identifier).optional(),
  spheres: listOf(identifier).optional(),
  reversible: z.boolean().optional(),
  /** "V, S, M". */
  components: shortText.optional(),
  castingTime: shortText.optional(),
  /** This and the next four may grow with the caster's level: see `spellFigures`. */
  range: shortText.optional(),
  area: shortText.optional(),
  save: shortText.optional(),
  /** The figure that matters at the table. */
  effect: shortText.optional(),
  /** Its duration in words, where `duration` cannot say it. */
  lasts: shortText.optional(),
  /** What the clock counts down. */
  duration: durationSchema.optional(),
}

export const spellSchema = z.object({
  ...namedShape,
  ...bestowingShape,
  /** Its level on each list that has it. */
  levels: z.record(identifier, whole(0, 9)),
  ...spellOnListShape,
  /** d20: spell resistance applies. */
  resistible: z.boolean().optional(),
  /** d20: its descriptors, such as `evil`, and `cure`, `inflict` or `summon-natures-ally`. */
  tags: listOf(identifier).optional(),
  /** The ids of spells and conditions beside which it does nothing. */
  yieldsTo: listOf(identifier).optional(),
  /** A list whose spell of this name has figures of its own, as 2e's priests often do. Read it with `asCastFrom`. */
  onList: z.record(identifier, z.object(spellOnListShape)).optional(),
})
export type SpellDefinition = z.infer<typeof spellSchema>

export const conditionSchema = z.object({
  ...namedShape,
  ...bestowingShape,
  /** Milder conditions, which do nothing beside this one. */
  replaces: listOf(identifier).optional(),
  /** Put on again, it counts again. */
  stacks: z.boolean().optional(),
  /** What a rest leaves in its place. */
  easesTo: identifier.optional(),
  untilRest: z.boolean().optional(),
  duration: durationSchema.optional(),
})
export type ConditionDefinition = z.infer<typeof conditionSchema>

export const WEAPON_CATEGORIES = ['simple', 'martial', 'exotic'] as const

const weaponFiguresSchema = z.looseObject({
  /** 2e: against a foe of man size or less. Absent for a lasso, and for a 2e launcher, whose ammunition has it. */
  damage: shortText.optional(),
  /** 2e: against a large foe. */
  largeDamage: shortText.optional(),
  /** d20: when made for a Small wielder. */
  smallDamage: shortText.optional(),
  /** It is of no use in melee. */
  ranged: z.boolean().optional(),
  thrown: z.boolean().optional(),
  /** The ids of what it shoots, the usual one first. */
  ammunition: listOf(identifier).optional(),
  /** 2e: B, P or S. */
  type: shortText.optional(),
  /** 2e: its speed factor. */
  speed: whole(0, 20).optional(),
  /** 2e: the yards at which short, medium and long range end, where no built-in weapon's serve. */
  ranges: z
    .array(whole(1, 10_000))
    .refine(({ length }) => length === 0 || length === 3, 'must be three numbers')
    .optional(),
  /** d20: "19–20/×2". */
  critical: shortText.optional(),
  /** d20: the range increment, in feet. */
  range: whole(1, 1000).optional(),
  /** d20: it takes both hands in melee. */
  twoHanded: z.boolean().optional(),
  /** d20: the training that it takes. With none, anyone is proficient. */
  category: z.enum(WEAPON_CATEGORIES).optional(),
  /** d20: it is a double weapon, and its second end has these figures. */
  otherEnd: z
    .looseObject({ damage: shortText, smallDamage: shortText.optional(), critical: shortText.optional() })
    .optional(),
})
export type WeaponFigures = z.infer<typeof weaponFiguresSchema>

export const itemDefinitionSchema = z.object({
  ...namedShape,
  ...ITEM_FIGURES,
  ...ITEM_POWERS,
  kind: z.enum(ITEM_KINDS),
  /** In copper, for the whole quantity. Absent for what no shop sells. */
  price: whole(0, 10_000_000_000).optional(),
  /** The weapon or ammunition whose proficiency, feats, ranges and launchers serve for it. */
  usedAs: identifier.optional(),
  /** The dice that it heals. 2e: a feature, in effect for so many dice of rounds or turns. d20: a spell, at a caster's level. */
  potion: z
    .looseObject({
      heals: shortText.optional(),
      feature: identifier.optional(),
      lasts: shortText.optional(),
      inTurns: z.boolean().optional(),
      spell: identifier.optional(),
      level: whole(1, 30).optional(),
    })
    .optional(),
  /** Weapons and 2e ammunition have these. */
  weapon: weaponFiguresSchema.optional(),
})
export type ItemDefinition = z.infer<typeof itemDefinitionSchema>
