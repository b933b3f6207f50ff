import { computed } from 'vue'
import { useCharacters } from '@/storage/characters'
import { useRecords } from '@/storage/records'
import { useCharacter } from './context'

/** The character on screen, then those of its game who share a party with it. */
export function useFellows() {
  const { id, system } = useCharacter().character.value
  const characters = useCharacters()
  const ids = useRecords()
    .parties.map(({ members }) => (Array.isArray(members) ? members.map((each) => each?.characterId) : []))
    .filter((all) => all.includes(id))
    .flat()
    .filter(Boolean)
  void characters.load(ids)
  return computed(() =>
    [...new Set([id, ...ids])]
      .flatMap((each) => characters.get(each) ?? [])
      .filter((each) => each.system === system),
  )
}
