import { defineStore } from 'pinia'
import { computed } from 'vue'
import { perform, type Performed } from '@shared/character/perform'
import { answer } from '@shared/core/answer'
import { sheetOf, type Sheet } from '@shared/games'
import { characterSchema, type Character } from '@shared/model/character'
import type { Command } from '@shared/model/command'
import { houseRulesSchema, NO_HOUSE_RULES, type HouseRules } from '@shared/model/house-rules'
import { withIdentities } from '@shared/model/identities'
import type { SheetBase } from '@shared/model/sheet'
import { notify } from '@/ui/notices'
import { faultFinder } from './faults'
import { useRecords } from './records'
import { useSetting } from './settings'
import { newId, put, type StoredCharacter } from './tables'

export const useCharacters = defineStore('characters', () => {
  const records = useRecords()
  const tableRules = useSetting('houseRules')
  const faultIn = faultFinder(characterSchema, 'The character')
  const faultInRules = faultFinder(houseRulesSchema, 'The house rules')

  function faultOf(id: string): string | null {
    const record = records.get('characters', id)
    return record ? faultIn(record) : null
  }

  /** Commands know an item by its identity, however its character came to be stored. */
  function get(id: string) {
    const record = faultOf(id) ? undefined : records.get('characters', id)
    return record && withIdentities(record)
  }

  /** By character. One who is in several parties goes by the first. */
  const partyOf = computed(() => {
    const parties = records.parties.filter(({ members }) => Array.isArray(members)).reverse()
    return new Map(
      parties.flatMap((party) => party.members!.map((member) => [member?.characterId, party] as const)),
    )
  })

  function rulesFor(id: string): HouseRules {
    const party = partyOf.value.get(id)
    const rules = party ? party.houseRules : tableRules.value
    return rules && typeof rules === 'object' && !faultInRules(rules) ? rules : NO_HOUSE_RULES
  }

  function sheet(id: string): Sheet | undefined {
    const character = get(id)
    return character && sheetOf(character, rulesFor(id))
  }

  /** The last edit, for as long as nothing else has changed its character. */
  let last: Performed<StoredCharacter> | undefined

  /** What the command would make of the character. Null, with a message, if it is refused or changes nothing. */
  function tried(id: string, command: Command): Performed<StoredCharacter> | null {
    const character = get(id)!
    const lastField = last?.character === character ? last.field : undefined
    const made = answer(() =>
      perform<Character, SheetBase>(command, character, { rules: rulesFor(id), newId, lastField }),
    )
    if (!made.ok) notify(made.error.message, { tone: made.error.code === 'bad-input' ? 'bad' : 'warn' })
    else if (made.value.character !== character) return made.value as Performed<StoredCharacter>
    else if (made.value.told) notify(made.value.told)
    return null
  }

  function keep(edit: Performed<StoredCharacter>) {
    last = edit
    return records.commit(edit.label, [put('characters', edit.character)], { typing: edit.field })
  }

  /** Carries a command out, whatever rule it breaks. Null if nothing was changed. */
  function run(id: string, command: Command) {
    const edit = tried(id, command)
    if (edit?.told) notify(edit.told)
    return edit && keep(edit)
  }

  return {
    load: (ids: string[]) => records.load('characters', ids),
    get,
    faultOf,
    partyOf: (id: string) => partyOf.value.get(id),
    rulesFor,
    sheet,
    tried,
    keep,
    run,
    needsAttention: (id: string) => Boolean(faultOf(id) || (!get(id)?.draft && sheet(id)?.problems.length)),
  }
})
