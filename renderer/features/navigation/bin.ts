import { listed } from '@shared/core/text'
import { displayName } from '@shared/model/describe'
import { useRecords } from '@/storage/records'
import { put, remove, stamp, type Binned } from '@/storage/tables'
import { useNavigation } from './navigation'
import { notifyWithUndo } from './undoing'

/** A damaged record may have no name. */
export const binnedName = ({ record }: Pick<Binned, 'record'>): string =>
  displayName({ name: String(record.name ?? '') })

/** The record must be loaded. Its log stays, so a restored character is whole. */
export function moveToBin(table: Binned['table'], id: string): void {
  const records = useRecords()
  const binned = { id, table, record: records.get(table, id), binnedAt: stamp() } as Binned
  records.commit(`Delete ${binnedName(binned)}`, [remove(table, id), put('bin', binned)])
  useNavigation().go({ kind: 'home' })
  const parties = records.parties
    .filter(({ members }) => Array.isArray(members) && members.some((member) => member?.characterId === id))
    .map((record) => binnedName({ record }))
  const missed = parties.length ? `, and out of ${listed(parties)} until restored` : ''
  notifyWithUndo(`${binnedName(binned)} is in the bin${missed}.`)
}

export async function restoreFromBin(binned: Binned): Promise<void> {
  const { id, table, record } = binned
  await useRecords().commitUnloaded(`Restore ${binnedName(binned)}`, [put(table, record), remove('bin', id)])
  useNavigation().go({ kind: table === 'parties' ? 'party' : 'character', id })
}

export async function deleteForGood(binned: Binned): Promise<void> {
  const records = useRecords()
  const isParty = binned.table === 'parties'
  const entries = await records.loadEntries(isParty ? 'partyId' : 'characterId', binned.id)
  // A character's rolls in a party's journal are the party's to keep.
  const own = entries.filter(({ partyId }) => isParty || !partyId).map(({ id }) => remove('journal', id))
  await records.commitUnloaded(`Delete ${binnedName(binned)} for good`, [
    remove('bin', binned.id),
    remove('baselines', binned.id),
    ...own,
  ])
  notifyWithUndo(`${binnedName(binned)} is deleted for good.`)
}
