import { SOURCE } from '../../../core/explained'
import type { D20Character } from '../../../model/d20/character'
import type { Traveller } from '../../../model/party/company'
import type { PaceFactor } from '../../../model/party/journey-rule'
import type { D20Sheet } from '../sheet'

export const ownSheet = ({ sheet }: Traveller) => sheet as D20Sheet

export const isTrainedIn = ({ character }: Traveller, id: string): boolean =>
  (character as D20Character).skills?.some((each) => each.id === id && each.ranks >= 1) ?? false

export const skillBonus = (who: Traveller, id: string): number =>
  ownSheet(who).skills.find((row) => row.id === id)?.bonus?.value ?? 0

export const survivalOf = (who: Traveller): number => skillBonus(who, 'survival')

export const halfPace = (label: string): PaceFactor => ({ label, share: 1 / 2, source: SOURCE.d20Survival })
