import { withSpecialty } from '../../../core/text'
import type { Setting } from '../../../model/setting'
import { skillById, SKILLS } from '../../d20/skills/list'
import { REGIONS } from '../regions'

const usual = (id: string) => skillById(id)!.specialties!

/** Knowledge (local) is bought for one region at a time. */
export const localLore = ({ name }: { name: string }): string => `local: ${name}`

const KNOWLEDGE = [
  ...usual('knowledge').filter((field) => !['local', 'religion', 'the planes'].includes(field)),
  ...['old gods', 'Shadow', 'spirits'],
  ...Object.values(REGIONS).flatMap((region) => (region.covers.length ? localLore(region) : [])),
]

export const SPECIALTIES: Record<string, string[]> = {
  knowledge: KNOWLEDGE,
  profession: [...usual('profession'), 'boater', 'soldier'].sort(),
}

export const SYNERGIES: Setting['synergies'] = [
  ['knowledge-nature', 'knowledge-spirits'],
  ['knowledge-spirits', 'knowledge-nature'],
  ['knowledge-local', 'knowledge-shadow', 'about the region’s officials'],
  ['knowledge-local', 'appraise', 'in the region known'],
]

/** "Hide", "Knowledge (spirits)": each skill that passes the test, by the names that a pick can give. */
export const skillNames = (test: (skill: (typeof SKILLS)[number]) => boolean = () => true): string[] =>
  SKILLS.filter((skill) => skill.ability && test(skill)).flatMap(
    ({ id, name, specialties }) =>
      (SPECIALTIES[id] ?? specialties)?.map((each) => withSpecialty(name, each)) ?? name,
  )
