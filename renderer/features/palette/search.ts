import { useRecords } from '@/storage/records'
import { useSetting } from '@/storage/settings'
import { displayName } from '@shared/model/describe'
import { folded, matcher } from '@shared/core/text'
import { referenceEntries } from '@shared/reference/entries'
import { useNavigation } from '../navigation/navigation'
import { offeredRolls } from '../navigation/offered-rolls'

export interface Finding {
  kind: 'Roll' | 'Character' | 'Party' | 'Rule' | 'Go to'
  title: string
  detail: string
  run(): void
}

const MOST_OF_A_KIND = 12

const searchable = (findings: Finding[]) =>
  findings.map((finding) => ({
    ...finding,
    name: folded(finding.title),
    text: folded(`${finding.title} ${finding.detail}`),
  }))

export function usePaletteSearch(): (query: string) => Finding[] {
  const records = useRecords()
  const { go, show } = useNavigation()

  const rolls = (offeredRolls.value?.() ?? []).map((roll): Finding => ({ kind: 'Roll', ...roll }))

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

  const rules = referenceEntries(useSetting('houseRules').value).map(({ id, title, text }): Finding => ({
    kind: 'Rule',
    title,
    detail: text,
    run: () => go({ kind: 'rules', entry: id }),
  }))

  const groups = [rolls, parties, places, rules].map(searchable)

  return (query) => {
    const matches = matcher(query)
    // What has the words in its name comes before what only mentions them.
    const best = (group: ReturnType<typeof searchable>) =>
      [
        ...group.filter(({ name }) => matches(name)),
        ...group.filter(({ name, text }) => !matches(name) && matches(text)),
      ].slice(0, MOST_OF_A_KIND)
    const [rolled = [], ...rest] = groups.map(best)
    const people = records.listings
      .filter(({ search }) => matches(search))
      .slice(0, MOST_OF_A_KIND)
      .map(({ id, name, line }): Finding => ({
        kind: 'Character',
        title: name,
        detail: line,
        run: () => go({ kind: 'character', id }),
      }))
    return [...rolled, ...people, ...rest.flat()]
  }
}
