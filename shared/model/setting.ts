import type { Line, Source } from '../core/explained'
import type { Prerequisite } from '../core/prerequisites'
import type { Problem } from '../core/problems'
import type { Character, System } from './character'
import type { FeatureGrant } from './definitions/common'
import type { Layer } from './definitions/content'
import type { FigureId } from './figures'
import type { HouseRules } from './house-rules'
import type { Party } from './party/party'
import type { Travel } from './party/travel'
import type { Procedure } from './procedure'
import type { Caster } from './spells/caster'

export interface DcTable {
  id: string
  name: string
  /** The id of the procedure that rolls against it. */
  procedure: string
  /** Where the DCs of its rows come from, until the house rules replace them. */
  source: Source
  rows: { id: string; name: string; difficulty: number }[]
  /** Each row's DC, with its source: the table's own, or the house rules. */
  lines(rules: HouseRules): Line[]
}

export interface SettingRuling {
  id: string
  caution: 'Ruling' | 'Stand-in' | 'Unverified'
  title: string
  text: string
  /** The ids of the reference entries that it bears on. */
  about: string[]
  figures?: FigureId[]
}

/** It is chosen once, beside race and class, and its features come by character level. */
export interface HeroicPath {
  id: string
  name: string
  text: string
  source: Source
  features: FeatureGrant[]
  prerequisite?: Prerequisite
  /** Every hit die is one size larger. */
  largerHitDie?: boolean
}

/** A world that adds to a game. Nothing outside its folder names it, but the list of settings. */
export interface Setting {
  id: NonNullable<Party['setting']>
  name: string
  system: System
  /** What it adds to a party, in a line. */
  adds: string
  procedures: Procedure[]
  /** In place of its game's, for a party that is set there. */
  travel: Travel
  /** Its procedures as a sheet lists them, by id. `setBy` is what decides the DC. */
  uses: Record<string, { name: string; setBy: string; reminder: string }>
  tables: DcTable[]
  /** What the house rules say above those tables. */
  aboutTables: string
  rulings: SettingRuling[]
  /** Its sample party, in a line. */
  aboutSample: string

  /** Laid over its game's lists, for a character who is set there. */
  layer: Layer
  /** The race that a new character starts as. */
  usualRace: string
  paths: HeroicPath[]
  /** The ways of casting that no class gives. */
  casters(character: Character, rules: HouseRules): Caster[]
  /** The rules of its own that the character breaks. */
  problems(character: Character, rules: HouseRules): Problem[]
}

const known = new Map<string, Setting>()

/** A setting is built on its game, so the game cannot import it. It finds the setting here. */
export function registered(settings: Setting[]): Setting[] {
  for (const setting of settings) known.set(setting.id, setting)
  return settings
}

interface Placed {
  system?: System
  setting?: string
}

/** Undefined in the plain game, and in a setting that this build leaves out. */
export function settingOf({ system, setting = '' }: Placed): Setting | undefined {
  const found = known.get(setting)
  return found?.system === (system ?? found?.system) ? found : undefined
}

export const pathOf = (character: Placed & { heroicPath?: string }): HeroicPath | undefined =>
  settingOf(character)?.paths.find(({ id }) => id === character.heroicPath)
