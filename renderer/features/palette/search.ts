import { checksOpenTo } from '@shared/checks/choices'
import { rememberedFor } from '@shared/core/remembered'
import { finderOf, type Finder } from '@shared/core/search'
import { folded, matcher } from '@shared/core/text'
import type { Character } from '@shared/model/character'
import { displayName, SHORT_SYSTEM_NAMES } from '@shared/model/describe'
import type { HouseRules } from '@shared/model/house-rules'
import { referenceEntries } from '@shared/reference/entries'
import { ref } from 'vue'
import { useCharacters } from '@/storage/characters'
import type { Listing } from '@/storage/listing'
import { useRecords } from '@/storage/records'
import { useSetting } from '@/storage/settings'
import { useNavigation } from '../navigation/navigation'
import { askedRoll, offeredRolls } from '../navigation/offered-rolls'
import { diceIn } from './dice'

export interface Finding {
  kind: 'Dice' | 'Roll' | 'Character' | 'Party' | 'Rule' | 'Go to'
  title: string
  detail: string
  run(): void
}

const MOST_OF_A_KIND = 12
/** A word that fits more characters than these names none of them. */
const MOST_NAMED = 3

const finderFor = (findings: Finding[]) =>
  finderOf(
    findings,
    ({ title }) => title,
    ({ detail }) => detail,
  )

const rulesUnder = rememberedFor((houseRules: HouseRules) =>
  finderFor(
    referenceEntries(houseRules).map(({ id, title, text, system, setting }): Finding => ({
      kind: 'Rule',
      title,
      detail: system ? `${setting ?? SHORT_SYSTEM_NAMES[system]} · ${text}` : text,
      run: () => useNavigation().go({ kind: 'rules', entry: id }),
    })),
  ),
)

function firstListed(listings: Listing[], query: string): Listing[] {
  const matches = matcher(query)
  const found: Listing[] = []
  for (const listing of listings) if (matches(listing.search) && found.push(listing) === MOST_OF_A_KIND) break
  return found
}

/** "brenna track": the rolls of a character who is not on screen, once a word of the query names her. */
function useNamedRolls() {
  const [records, characters, { go, screen }] = [useRecords(), useCharacters(), useNavigation()]
  const finders = new WeakMap<Character, Finder<Finding>>()

  function rollsOf(id: string): Finder<Finding> | undefined {
    const character = characters.get(id)
    if (!character) return void characters.load([id])

    const findings = () =>
      checksOpenTo(character, characters.rulesFor(id)).map(({ title, detail, ...choice }): Finding => ({
        kind: 'Roll',
        title: `${displayName(character)}: ${title}`,
        detail,
        run() {
          go({ kind: 'character', id })
          askedRoll.value = { characterId: id, ...choice }
        },
      }))
    return finders.get(character) ?? finders.set(character, finderFor(findings())).get(character)
  }

  return (query: string): Finder<Finding>[] => {
    const words = folded(query).split(/\s+/).filter(Boolean)
    if (words.length < 2) return []
    const named = words.flatMap((word) => {
      const fitting = records.listings.filter(
        ({ name, search }) => search.includes(word) && folded(name).includes(word),
      )
      return word.length > 2 && fitting.length <= MOST_NAMED ? fitting : []
    })
    // A party's screen has its members' rolls already, and those count for the journey.
    const members = screen.kind === 'party' ? records.get('parties', screen.id)?.members : []
    return [...new Set(named)]
      .filter(({ id }) => !members?.some(({ characterId }) => characterId === id))
      .flatMap(({ id }) => rollsOf(id) ?? [])
  }
}

export function usePaletteSearch(): (query: string) => Finding[] {
  const records = useRecords()
  const { go, show } = useNavigation()

  const rolls = finderFor((offeredRolls.value?.() ?? []).map((roll): Finding => ({ kind: 'Roll', ...roll })))
  const namedRolls = useNamedRolls()

  const parties = records.parties.map((party): Finding => ({
    kind: 'Party',
    title: displayName({ name: String(party.name) }),
    detail: '',
    run: () => go({ kind: 'party', id: party.id }),
  }))

  const places = Object.entries({
    'New character': () => show({ kind: 'new-character' }),
    'New party': () => show({ kind: 'new-party' }),
    'Import files': () => show({ kind: 'import', files: [] }),
    'Rules reference': () => go({ kind: 'rules' }),
    'House rules': () => go({ kind: 'house-rules' }),
    Backups: () => go({ kind: 'backups' }),
    Bin: () => go({ kind: 'bin' }),
    Settings: () => show({ kind: 'settings' }),
  }).map(([title, run]): Finding => ({ kind: 'Go to', title, detail: '', run }))

  const houseRules = useSetting('houseRules').value
  // The rules take long to gather, so the palette is drawn first. A query never waits for that.
  const isDrawn = ref(false)
  requestAnimationFrame(() => setTimeout(() => (isDrawn.value = true)))

  const own = [parties, places].map(finderFor)

  return (query) => {
    const others = query || isDrawn.value ? [...own, rulesUnder(houseRules)] : own
    const people = firstListed(records.listings, query).map(({ id, name, line }): Finding => ({
      kind: 'Character',
      title: name,
      detail: line,
      run: () => go({ kind: 'character', id }),
    }))
    // A whole name asks for the character, and not for each of her rolls.
    const rollers = people.length ? [rolls] : [rolls, ...namedRolls(query)]
    const from = (finders: Finder<Finding>[], how: keyof Finder<Finding>) =>
      finders.flatMap((finder) => finder[how](query).slice(0, MOST_OF_A_KIND))
    const exact = [...diceIn(query), ...from(rollers, 'exact'), ...people, ...from(others, 'exact')]
    return exact.length ? exact : from([...rollers, ...others], 'near')
  }
}
