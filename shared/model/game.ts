// What every game offers. The rest of the app asks this, never the game's name.
import type { ParentAbility } from './abilities'
import type { Vocabulary } from './bonus'
import type { Character } from './character'
import type { Edit } from './command'
import type { CompanionRules } from './companion-rows'
import type { ItemDefinition } from './definitions/common'
import type { Content, Definition, Kind, Layer } from './definitions/content'
import type { Definitions } from './definitions/stored'
import type { Form, FormField } from './form'
import type { CoinKind, CoinValues } from './gear/coins'
import type { Item } from './gear/item'
import type { HouseRules } from './house-rules'
import type { Travel } from './party/travel'
import type { Procedure } from './procedure'
import type { SheetBase } from './sheet'
import type { Caster } from './spells/caster'
import type { Talents } from './talents'

export interface Game<C extends Character = Character, S extends SheetBase = SheetBase> {
  system: C['system']
  roundSeconds: number
  /** With none of these, its built-in lists alone. */
  content(table?: Definitions, carried?: Definitions, setting?: Layer): Content
  vocabulary: Vocabulary
  forms(content: Content): Partial<Record<Kind, Form>>
  /** What is wrong with a table's own definition, beyond what every game refuses. */
  faultsOf?(kind: Kind, definition: Definition, content: Content): string[]
  sheet(character: C, rules: HouseRules): S
  /** Each way in which the character casts spells. */
  casters(character: C, rules: HouseRules): Caster[]
  /** The definitions that the character names in fields that only this game has. */
  named(character: C, content: Content): [Kind, string][]
  /** Follows every command: lets go of what the edit has left without a reason. */
  settled(before: C, edit: Edit<C>, rules: HouseRules): Edit<C>
  creation: Creation<C>
  levelling: Levelling<C, S>
  gear: GearRules<C>
  /** `fields` is the form in which a stat block is typed. */
  companions: CompanionRules & { fields: FormField[] }
  rest: RestRules<S>

  procedures: Procedure[]
  talents: Talents<C, S>
  travel: Travel
}

export interface MoneyDice {
  count: number
  sides: number
  add: number
}

export interface Creation<C> {
  /** The stored scores that an ability is made of. */
  halvesOf(ability: ParentAbility): readonly string[]
  /** A new character has this at the least, whatever its race takes off. */
  leastIntelligence: number
  /** What a score gives, in a few words. */
  gives(character: C, rules: HouseRules, ability: ParentAbility): string
  raceDetail(id: string, content: Content): string
  classDetail(id: string, content: Content): string
  /** The classes that this race may start with together. */
  combinations(race: string, content: Content): string[][]
  /** The dice whose total, times 10, is the starting gold. Null where the GM says. */
  startingMoney(character: C, content: Content): MoneyDice | null
}

export interface LevelUp {
  classId: string
  /** Absent where no die is rolled, or the average will do. */
  hitDie?: number
  /** The score that is raised, at a level that raises one. */
  ability?: ParentAbility
}

/** A figure that a level may change. Undefined where the sheet has none. */
export type Figure = [label: string, value: string | number | undefined]

/** Something left to spend. `pool` says where on the sheet that is done. */
export interface Unspent {
  pool: 'spells' | 'nonweapon' | 'weapon' | 'skills' | 'languages' | 'feats' | 'abilities' | 'choices'
  left: number
  what: string
}

export interface Levelling<C, S> {
  /** What taking up another class is called. Null if this character cannot. */
  newClassWord(character: C, content: Content): string | null
  /** The sides of the hit die for this level of a class. Null where the level gives a fixed number, or nothing. */
  hitDieAt(character: C, content: Content, classId: string, level: number): number | null
  raisesAbility(character: C): boolean
  /** `after` has the new level in its classes. This adds all else that the level brings. */
  completed(before: C, after: C, choice: LevelUp, rules: HouseRules): C
  /** As `completed`, for a class that is added by hand. */
  withClassAdded(character: C, classId: string, rules: HouseRules): C
  /** The points that the next level of a class takes, and those held. `assumed`: none were ever typed in. */
  progress(character: C, sheet: S, classId: string): { has: number; needs: number; assumed: boolean } | null
  withAward(character: C, points: number, content: Content): C
  /** What `withAward` adds to those points, in words: "50 more for…". */
  awardBonus?(character: C, points: number, content: Content): string | null
  figures(sheet: S): Figure[]
  unspent(character: C, sheet: S): Unspent[]
}

export interface GearRules<C> {
  coins: CoinValues
  /** Those that the game itself does not use. */
  rareCoins: CoinKind[]
  /** What the sheet calls `movement`, and its unit. */
  pace: { label: string; unit: string }
  /** The fields of a suit of armour or a shield in the item's editor. */
  protection(kind: Item['kind']): FormField[]
  /** What else the editor asks of this item: how it is made, and how it is held. */
  particulars?(item: Item, content: Content): FormField[]
  /** In copper, for a masterwork one of this entry. Null where there is none. */
  masterworkPrice?(definition: ItemDefinition): number | null
  /** The character lacks the training for it. */
  isUntrainedWith?(item: Item, character: C, rules: HouseRules): boolean
  /** The procedure by which a potion is drunk. */
  drinking: string
  /** What a hidden flaw usually does to this armour or shield. */
  flawed(item: Item): Pick<Item, 'ac' | 'armorBonus'>
  /** What an item can count as, and the kinds of weapon that a bonus can be for. */
  tags: Record<string, string>
  weaponKinds: Record<string, string>
  damageHint: string
  /** What the rules have had to guess about this item, as a question for its owner. */
  doubtAbout(item: Item, content: Content): string | null
  /** A new item of this entry, as made for this character. */
  itemFor(character: C, definition: ItemDefinition, content: Content): Item
}

export interface RestRules<S> {
  /** The hit points that a night's sleep brings back. */
  healing(sheet: S): number
}

export const MOST_XP = 100_000_000
