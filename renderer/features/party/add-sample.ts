import { useRecords } from '@/storage/records'
import { newId, put } from '@/storage/tables'
import type { System } from '@shared/model/character'
import { sampleParty } from '@shared/party/samples'
import { useNavigation } from '../navigation/navigation'

export function addSampleParty(system: System, setting?: string): void {
  const { party, characters } = sampleParty(system, newId, setting)
  useRecords().commit(`Add ${party.name}`, [
    put('parties', party),
    ...characters.map((each) => put('characters', each)),
  ])
  useNavigation().go({ kind: 'party', id: party.id })
}
