import { SAMPLE_CHARACTER } from '@shared/games/adnd2e/sample'
import { withIdentities } from '@shared/model/identities'
import { useRecords } from '@/storage/records'
import { newId, put } from '@/storage/tables'
import { useNavigation } from '../navigation/navigation'

export function addSampleCharacter(): void {
  const id = newId()
  useRecords().commit('Add the sample character', [
    put('characters', { ...withIdentities(SAMPLE_CHARACTER), id }),
  ])
  useNavigation().go({ kind: 'character', id })
}
