import { specialtyKey } from '../../../core/text'
import type { Traveller } from '../../../model/party/company'
import type { TerrainId } from '../../../model/party/terms'
import type { HeldProficiency } from '../proficiencies/held'
import type { Adnd2eSheet } from '../sheet'
import { TERRAINS } from './terrain'

export const ownSheet = ({ sheet }: Traveller) => sheet as Adnd2eSheet

/** The rows of a proficiency that the traveller holds, best first. */
export const rowsOf = (who: Traveller, id: string): HeldProficiency[] =>
  ownSheet(who)
    .proficiencies.filter((row) => row.id === id)
    .sort((a, b) => (b.target?.value ?? 0) - (a.target?.value ?? 0))

export const has = (who: Traveller, id: string): boolean => rowsOf(who, id).length > 0

/** Null for one who lacks the proficiency. */
export const targetIn = (who: Traveller, id: string): number | null =>
  rowsOf(who, id)[0]?.target?.value ?? null

/** The traveller's best Survival for a terrain. */
export const survivalFor = (who: Traveller, terrain: TerrainId): HeldProficiency | undefined =>
  rowsOf(who, 'survival').find(({ specialty }) =>
    TERRAINS[terrain].survival.includes(specialtyKey(specialty)),
  )

export const hasCompass = ({ character }: Traveller): boolean =>
  character.gear?.some(({ name }) => /compass/i.test(name)) ?? false
