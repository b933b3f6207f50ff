import { useRecords } from '@/storage/records'
import { newId, put } from '@/storage/tables'
import { SAMPLE_CHARACTER } from '@shared/character/sample'
import { useNavigation } from '../shell/navigation'

export function addSampleCharacter(): void {
  const id = newId()
  useRecords().commit('Add the sample character', [put('characters', { ...SAMPLE_CHARACTER, id })])
  useNavigation().go({ kind: 'character', id })
}
