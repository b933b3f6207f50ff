import type { Component } from 'vue'
import type { Sheet } from '@shared/games'
import type { Unspent } from '@shared/model/game'
import type { PlayFigures } from './play-figures'

/** What a game adds to the screens that every character has. */
export interface GameScreens<S extends Sheet = Sheet> {
  play(sheet: S): PlayFigures
  /** By their names. They come after Play, and before Gear, Notes and Log. */
  tabs(sheet: S): Record<string, Component>
  /** Where an address that names a tab of release 1.0 leads, if not to Play. */
  formerTabs?: Record<string, string>
  /** The steps of guided creation between Class and Gear. */
  trainingSteps(sheet: S): Record<string, Component>
  /** Anything more to ask at first level. */
  firstLevel?: Component
  /** What Level up shows straight away, when the level adds to this pool. */
  askedOnLevelUp?: Partial<Record<Unspent['pool'], Component>>
  /** The figures under the name, after hit points and AC. */
  headline(sheet: S): string[]
  /** The tab on which each pool is spent. */
  tabFor: Partial<Record<Unspent['pool'], string>>
  /** What to know when adjusting a number by hand. */
  adjustingHint: string
}
