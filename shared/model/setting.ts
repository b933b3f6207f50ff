import type { Line, Source } from '../core/explained'
import type { Prerequisite } from '../core/prerequisites'
import { problem, type Problem } from '../core/problems'
import { nameFromId } from '../core/text'
import type { Character, System } from './character'
import type { FeatureGrant, Training } from './definitions/common'
import type { Layer } from './definitions/content'
import type { FigureId } from './figures'
import type { Giver } from './grants'
import type { HouseRules } from './house-rules'
import type { Languages } from './languages'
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
  traits?: string[]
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
  /** How far its characters' figures can be trusted. The sheet and the printed page both say it. */
  caution: string
  /** By id, without the whole of its content. `freeAdjustments` each go to an ability of the player's choice. */
  races: Record<string, { name: string; freeAdjustments?: number[] }>
  /** The race that a new character starts as. */
  usualRace: string
  paths: HeroicPath[]
  /** By skill, in place of the game's own. */
  specialties: Record<string, string[]>
  /** Beside the game's own. */
  synergies: [from: string, to: string, situation?: string][]
  /** The bonuses that no definition can state. `held` are the character's race, classes, path, features and feats. */
  givers(character: Character, held: (Training & { traits?: string[] })[]): Giver[]
  languages(character: Character, rules: HouseRules): Languages
  /** The ways of casting that no class gives. */
  casters(character: Character, rules: HouseRules): Caster[]
  /** The rules of its own that the character breaks. */
  problems(character: Character, rules: HouseRules): Problem[]
  /** For reading PCGen's files. */
  pcgen?: {
    /** Matches the name of its data set. */
    campaign: RegExp
    /** From PCGen's name to Trailmark's name or id, or to '' for what is only PCGen's bookkeeping. */
    names: Record<string, string>
    /** By race: the years at which middle age, old age and a venerable age begin. */
    ages: Record<string, number[]>
  }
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

/** What a character names of a setting, but this build does not have. */
export function settingProblems(character: Placed & { heroicPath?: string }): Problem[] {
  const { setting, heroicPath } = character
  if (setting && !settingOf(character)) {
    const message = `This copy of Trailmark lacks the setting “${setting}” for this game, so its races, classes, paths and magic give no figures. Nothing of the character is lost.`
    return [problem('unknown-setting', setting, message)]
  }
  return heroicPath && !pathOf(character)
    ? [
        problem(
          'unknown-path',
          heroicPath,
          `${nameFromId(heroicPath)} is on no list of heroic paths, so it does nothing.`,
        ),
      ]
    : []
}

export const pathOf = (character: Placed & { heroicPath?: string }): HeroicPath | undefined =>
  settingOf(character)?.paths.find(({ id }) => id === character.heroicPath)
