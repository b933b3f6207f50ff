// What every tab of a sheet works with.
import type { Stored } from '@/storage/tables'
import type { Character, System } from '@shared/model/character'
import { newProblems, withWaivers, type Problem } from '@shared/core/problems'
import type { Values } from '@shared/model/procedure'
import type { HouseRules } from '@shared/model/house-rules'
import { sheetOf, type Sheet } from '@shared/games'
import { computed, inject, provide, shallowRef, type ComputedRef, type InjectionKey } from 'vue'
import { useCheckPanel } from '../checks/panel'
import { notifyWithUndo } from '../navigation/undoing'
import { useCharacters, type Recipe } from '@/storage/characters'

type Of<S extends System> = Stored<Extract<Character, { system: S }>>

export interface CharacterContext<S extends System = System> {
  character: ComputedRef<Of<S>>
  sheet: ComputedRef<Extract<Sheet, { system: S }>>
  rules: ComputedRef<HouseRules>
  /** Never blocked: a character made illegal is flagged. */
  edit(label: string, recipe: Recipe<Of<S>>, options?: { typing?: boolean }): void
  /** Stopped with its reasons if it breaks a rule, unless the user waives it. */
  pick(label: string, recipe: Recipe<Of<S>>): void
  /** A removal. It goes ahead, with a warning of what it broke and an offer to undo. */
  drop(label: string, recipe: Recipe<Of<S>>): void
  /** Asks for a note that waives these problems. The recipe is applied with the waiver, or not at all. */
  object(label: string, problems: Problem[], recipe?: Recipe<Of<S>>): void
  roll(procedure: string, inputs?: Values): void
}

/** Broken rules that wait for the user's word. */
export interface Objection {
  label: string
  problems: Problem[]
  waive(note: string): void
}

const CONTEXT: InjectionKey<CharacterContext> = Symbol('character')

export const useCharacter = <S extends System = System>() => inject(CONTEXT) as unknown as CharacterContext<S>

/** The character must be loaded and sound. */
export function provideCharacter(id: string) {
  const characters = useCharacters()
  // When the character is deleted, its tabs may draw once more before they go.
  const character = computed<Of<System>>((last) => characters.get(id) ?? last!)
  const rules = computed(() => characters.rulesFor(id))
  const sheet = computed(() => sheetOf(character.value, rules.value))
  const objection = shallowRef<Objection | null>(null)

  const edit: CharacterContext['edit'] = (label, recipe, options) =>
    void characters.edit(id, label, recipe, options)
  const brokenBy = (recipe: Recipe) =>
    newProblems(sheet.value.problems, sheetOf(characters.edited(id, recipe), rules.value).problems)

  function object(label: string, problems: Problem[], recipe: Recipe = () => {}) {
    const waive = (note: string) => {
      const next = characters.edited(id, recipe)
      edit(label, () => ({ ...next, waivers: withWaivers(next.waivers, problems, note) }))
    }
    objection.value = { label, problems, waive }
  }

  const context: CharacterContext = {
    character,
    sheet,
    rules,
    edit,
    object,
    pick(label, recipe) {
      const problems = brokenBy(recipe)
      if (problems.length) object(label, problems, recipe)
      else edit(label, recipe)
    },
    drop(label, recipe) {
      const warnings = brokenBy(recipe).map(({ message }) => message)
      if (!characters.edit(id, label, recipe)) return
      notifyWithUndo([`${label}: done.`, ...warnings].join(' '), warnings.length ? 'warn' : undefined)
    },
    roll: (procedure, inputs) => useCheckPanel().open({ characterId: id, procedure, with: inputs }),
  }
  provide(CONTEXT, context)
  return { ...context, objection }
}
