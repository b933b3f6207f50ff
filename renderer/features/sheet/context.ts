// What every tab of a sheet works with.
import { computed, inject, provide, shallowRef, type ComputedRef, type InjectionKey } from 'vue'
import type { Problem } from '@shared/core/problems'
import { contentFor, gameOf, sheetOf, type Sheet } from '@shared/games'
import type { Character, System } from '@shared/model/character'
import type { Command } from '@shared/model/command'
import type { Content } from '@shared/model/definitions/content'
import type { Game } from '@shared/model/game'
import type { HouseRules } from '@shared/model/house-rules'
import type { Values } from '@shared/model/procedure'
import { useCharacters } from '@/storage/characters'
import type { Stored, StoredCharacter } from '@/storage/tables'
import { notify } from '@/ui/notices'
import { useCheckPanel } from '../checks/panel'
import { notifyWithUndo } from '../navigation/undoing'

type Of<S extends System> = Extract<Character, { system: S }>
type SheetIn<S extends System> = Extract<Sheet, { system: S }>

export interface CharacterContext<S extends System = System> {
  character: ComputedRef<Stored<Of<S>>>
  sheet: ComputedRef<SheetIn<S>>
  rules: ComputedRef<HouseRules>
  content: ComputedRef<Content>
  game: Game
  /** Carries a command out. A pick that breaks a rule waits for the user's word. Returns whether it is done. */
  run(command: Command | Command<Of<S>, SheetIn<S>>): boolean
  /** Asks for a note that waives these problems. The command is carried out with the waiver, or not at all. */
  object(objection: Objection): void
  roll(procedure: string, inputs?: Values): void
}

/** Broken rules that wait for the user's word. */
export interface Objection {
  label: string
  problems: Problem[]
  command?: Command
}

const CONTEXT: InjectionKey<CharacterContext> = Symbol('character')

export const useCharacter = <S extends System = System>() => inject(CONTEXT) as unknown as CharacterContext<S>

/** The character must be loaded and sound. */
export function provideCharacter(id: string) {
  const characters = useCharacters()
  // When the character is deleted, its tabs may draw once more before they go.
  const character = computed<StoredCharacter>((last) => characters.get(id) ?? last!)
  const rules = computed(() => characters.rulesFor(id))
  const objection = shallowRef<Objection | null>(null)

  function run(command: Command): boolean {
    const edit = characters.tried(id, command)
    if (!edit) return false
    const { label, manner, broken, told } = edit
    if (manner === 'pick' && broken.length) {
      objection.value = { label, problems: broken, command }
      return false
    }
    characters.keep(edit)
    if (manner === 'removal') {
      const words = [`${label}: done.`, told, ...broken.map(({ message }) => message)]
      notifyWithUndo(words.filter(Boolean).join(' '), broken.length ? 'warn' : undefined)
    } else if (told) notify(told)
    return true
  }

  const context: CharacterContext = {
    character,
    sheet: computed(() => sheetOf(character.value, rules.value)),
    rules,
    content: computed(() => contentFor(character.value, rules.value)),
    game: gameOf(character.value),
    run: run as CharacterContext['run'],
    object: (next) => (objection.value = next),
    roll: (procedure, inputs) => useCheckPanel().open({ characterId: id, procedure, with: inputs }),
  }
  provide(CONTEXT, context)
  return { ...context, objection }
}
