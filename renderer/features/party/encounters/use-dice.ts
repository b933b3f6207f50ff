import { ref } from 'vue'
import { refuse } from '@shared/core/answer'
import type { Rolling } from '@shared/core/dice'
import { readFaces } from '@shared/core/throwing'
import type { Company } from '@shared/model/party/company'
import type { PartyEvent } from '@shared/party/event'
import { newSeed, rolledOut } from '../../checks/app-dice'
import { useParty } from '../context'

/** Rolls for the GM. Faces in `typed` go to the next roll, before any of the app's. */
export function useDice() {
  const { company, attempt } = useParty()
  const typed = ref('')

  async function roll(make: (company: Company) => Rolling<PartyEvent>): Promise<boolean> {
    const before = company.value
    const seed = await newSeed()
    if (company.value !== before) return false
    const faces = () => readFaces(typed.value) ?? refuse('bad-input', 'Type real dice as their faces: 14 3.')
    const done = attempt(() => rolledOut(make(before), seed, faces()))
    if (done) typed.value = ''
    return done
  }

  return { typed, roll }
}
