import type { Option } from '@shared/core/inputs'
import { withoutUndefined } from '@shared/core/plain-data'
import type { Need } from '@shared/core/prerequisites'
import type { Content } from '@shared/model/definitions/content'
import { optionsFor, optionsIn, type NeedKind } from '@shared/model/form'
import type { Game } from '@shared/model/game'

export const NEED_NAMES: Record<NeedKind, string> = {
  proficiency: 'Proficiency',
  feat: 'Feat',
  feature: 'Feature',
  skill: 'Ranks in a skill',
  ability: 'Ability',
  level: 'Level',
  baseAttack: 'Base attack',
  casterLevel: 'Caster level',
  class: 'Class',
  race: 'Race',
}

/** What a need of this kind chooses from. Empty for one that is only a number. */
export function choicesFor(kind: NeedKind, { vocabulary }: Game, content: Content): Option[] {
  if (kind === 'level' || kind === 'baseAttack' || kind === 'casterLevel') return []
  if (kind === 'ability') return optionsFor(vocabulary.abilities)
  if (kind !== 'skill') return optionsIn(content, kind)
  const skills = vocabulary
    .targets(content)
    .flatMap(({ id, name }) =>
      id.startsWith('skill.') ? { value: id.slice('skill.'.length), label: name } : [],
    )
  return skills.filter(({ value }) => !vocabulary.abilities.includes(value))
}

export function blankNeed(kind: NeedKind, game: Game, content: Content): Need {
  const atLeast = kind === 'ability' ? 13 : kind === 'skill' ? 1 : undefined
  return withoutUndefined({ [kind]: choicesFor(kind, game, content)[0]?.value ?? 3, atLeast }) as Need
}
