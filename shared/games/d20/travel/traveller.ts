import { SOURCE } from '../../../core/explained'
import type { Traveller } from '../../../model/party/company'
import type { PaceFactor } from '../../../model/party/journey-rule'
import type { D20Sheet } from '../sheet'

export const skillBonus = ({ sheet }: Traveller, id: string): number =>
  (sheet as D20Sheet).skills.find((row) => row.id === id)?.bonus?.value ?? 0

export const survivalOf = (who: Traveller): number => skillBonus(who, 'survival')

export const halfPace = (label: string): PaceFactor => ({ label, share: 1 / 2, source: SOURCE.d20Survival })
