import type { Component } from 'vue'
import type { Sheet } from '@shared/games'
import type { Unspent } from '@shared/model/game'

/** What a game adds to the screens that every character has. */
export interface GameScreens<S extends Sheet = Sheet> {
  /** By their names, which come before Gear, Notes and Log. */
  tabs(sheet: S): Record<string, Component>
  /** The steps of guided creation between Class and Gear. */
  trainingSteps(sheet: S): Record<string, Component>
  /** Anything more to ask at first level. */
  firstLevel?: Component
  /** The figures under the name, after hit points and AC. */
  headline(sheet: S): string[]
  /** The tab on which each pool is spent. */
  tabFor: Partial<Record<Unspent['pool'], string>>
  /** What to know when adjusting a number by hand. */
  adjustingHint: string
}
