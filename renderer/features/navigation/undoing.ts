import { displayName } from '@shared/model/describe'
import type { Commit } from '@/storage/history'
import { useRecords } from '@/storage/records'
import type { Change } from '@/storage/tables'
import { notify } from '@/ui/notices'
import { useNavigation, type Subject } from './navigation'

const TABLE_OF = { party: 'parties', character: 'characters' } as const

function ownersOf({ table, id, record }: Change): Subject[] {
  if (table === 'characters') return [{ kind: 'character', id }]
  if (table === 'parties') return [{ kind: 'party', id }]
  if (table !== 'journal' || !record) return []
  if (record.partyId) return [{ kind: 'party', id: record.partyId }]
  return record.characterId ? [{ kind: 'character', id: record.characterId }] : []
}

/** Whom a command is about, unless that is on screen. What a party does to its members is about the party. */
function offScreen({ changes, before }: Commit) {
  const { screen } = useNavigation()
  const records = useRecords()
  const touched = [...changes, ...before]
  const owners = touched.flatMap(ownersOf)
  const parties = owners.filter(({ kind }) => kind === 'party')
  const subjects = parties.length ? parties : owners
  const ids = new Set(subjects.map(({ id }) => id))
  const [subject] = subjects
  if (!subject || ('id' in screen && ids.has(screen.id))) return null

  const table = TABLE_OF[subject.kind]
  const present = records.get(table, subject.id) ?? records.listings.find(({ id }) => id === subject.id)
  const named =
    present ?? touched.find((each) => each.table === table && each.id === subject.id && each.record)?.record
  const name = displayName({ name: String((named as { name?: unknown })?.name ?? '') })
  return { subject, name, others: ids.size - 1, exists: Boolean(present) }
}

/** "Heal 3", or "Heal 3 (Brenna)" while Brenna is not on screen. */
export function describe(command: Commit | undefined): string | undefined {
  const away = command && offScreen(command)
  if (!away || command.label.includes(away.name)) return command?.label
  return `${command.label} (${away.name}${away.others ? ` and ${away.others} more` : ''})`
}

function report(verb: string, command: Commit) {
  const away = offScreen(command)
  const action = away?.exists
    ? { label: `Show ${away.name}`, run: () => useNavigation().go(away.subject) }
    : undefined
  notify(`${verb}: ${describe(command)}`, { action })
}

export function undo(): void {
  const records = useRecords()
  if (records.undo()) report('Undone', records.toRedo!)
  else notify('There is nothing to undo.')
}

export function redo(): void {
  const records = useRecords()
  if (records.redo()) report('Redone', records.toUndo!)
  else notify('There is nothing to redo.')
}

/** Says what was just done, with a button to take it back. */
export function notifyWithUndo(text: string, tone?: 'warn'): void {
  const records = useRecords()
  const { revision } = records
  const run = () =>
    records.revision === revision
      ? undo()
      : notify('Other edits have followed. Use Undo to step back through them.')
  notify(text, { tone, action: { label: 'Undo that', run } })
}
