import { z } from 'zod'
import { identifier, listOf, shortText, whole } from '../../core/parse'
import { characterBaseSchema } from '../character-base'
import { storedSpells } from '../spells/stored'
import { SUB_ABILITIES, type SubAbility } from './abilities'
import { pickSchema } from './definitions'

const score = whole(1, 25)
const scores = Object.fromEntries(SUB_ABILITIES.map((name) => [name, score])) as Record<
  SubAbility,
  typeof score
>

export const adnd2eCharacterSchema = characterBaseSchema.extend({
  system: z.literal('adnd2e'),
  abilities: z.looseObject(scores),
  /** The percentile of an 18 in Muscle; 100 is "00". */
  exceptionalStrength: whole(1, 100).optional(),
  /** A kit's name. If a definition of that name exists, it grants its free picks. */
  kit: shortText.optional(),
  proficiencies: listOf(pickSchema).optional(),
  weaponProficiencies: listOf(
    z.looseObject({ id: identifier, specialized: z.boolean().optional() }),
  ).optional(),
  /** The percentage points that a thief or bard has put on a skill. */
  classSkills: listOf(
    z.looseObject({ class: identifier, id: identifier, points: whole(0, 1000) }),
  ).optional(),
  spells: storedSpells(1),
})
export type Adnd2eCharacter = z.infer<typeof adnd2eCharacterSchema>
