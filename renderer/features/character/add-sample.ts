import { useRecords } from '@/storage/records'
import { newId, put } from '@/storage/tables'
import { SAMPLE_CHARACTER } from '@shared/games/adnd2e/sample'
import { useNavigation } from '../navigation/navigation'

export function addSampleCharacter(): void {
  const id = newId()
  useRecords().commit('Add the sample character', [put('characters', { ...SAMPLE_CHARACTER, id })])
  useNavigation().go({ kind: 'character', id })
}
