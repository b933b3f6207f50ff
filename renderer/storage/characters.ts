import { produce } from 'immer'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { sheetOf, type Sheet } from '@shared/games'
import { withDefinitionsCarried } from '@shared/house-rules/carried'
import { characterSchema } from '@shared/model/character'
import { displayName } from '@shared/model/describe'
import { houseRulesSchema, NO_HOUSE_RULES, type HouseRules } from '@shared/model/house-rules'
import { notify } from '@/ui/notices'
import { faultFinder } from './faults'
import { useRecords } from './records'
import { useSetting } from './settings'
import { put, type StoredCharacter } from './tables'

export type Recipe<C = StoredCharacter> = (draft: C) => C | void

export const useCharacters = defineStore('characters', () => {
  const records = useRecords()
  const tableRules = useSetting('houseRules')
  const faultIn = faultFinder(characterSchema, 'The character')
  const faultInRules = faultFinder(houseRulesSchema, 'The house rules')

  function faultOf(id: string): string | null {
    const record = records.get('characters', id)
    return record ? faultIn(record) : null
  }

  const get = (id: string) => (faultOf(id) ? undefined : records.get('characters', id))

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

  /** The character as the recipe would leave it, with any custom definitions that it has come to use. */
  function edited(id: string, recipe: Recipe): StoredCharacter {
    const next = produce(get(id)!, recipe)
    return next.system === 'adnd2e' ? (withDefinitionsCarried(next, rulesFor(id)) as StoredCharacter) : next
  }

  /** Returns null if nothing was changed. What could not be opened again is never stored. */
  function edit(id: string, label: string, recipe: Recipe, options?: { typing?: boolean }) {
    const next = edited(id, recipe)
    if (next === get(id)) return null
    const fault = faultIn(next)
    if (!fault) return records.commit(label, [put('characters', next)], options)
    notify(`${displayName(next)} was not changed. ${fault}`, { tone: 'bad' })
    return null
  }

  return {
    load: (ids: string[]) => records.load('characters', ids),
    get,
    faultOf,
    rulesFor,
    sheet,
    edited,
    edit,
    needsAttention: (id: string) => Boolean(faultOf(id) || (!get(id)?.draft && sheet(id)?.problems.length)),
  }
})
