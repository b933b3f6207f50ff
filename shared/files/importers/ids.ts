// In a hand-edited file, names may stand where ids belong. What no list knows is left as it was written.
import { parse } from '../../core/parse'
import { withFields } from '../../core/plain-data'
import { contentFor } from '../../games'
import { SKILLS } from '../../games/d20/skills/list'
import { pickSchema, type ProficiencyPick } from '../../model/adnd2e/definitions'
import type { Content, Kind } from '../../model/definitions/content'
import { NO_HOUSE_RULES, type HouseRules } from '../../model/house-rules'
import type { CharacterFile } from '../formats'
import { namesOf, weaponId, type Names } from './names'
import { pickOf, written, type Warn } from './picks'

const lookups = new WeakMap<object, Names>()

function namesIn(content: Content, kind: Exclude<Kind, 'kit'>): Names {
  if (!lookups.has(content[kind])) lookups.set(content[kind], namesOf(content[kind].values()))
  return lookups.get(content[kind])!
}

const skillId = namesOf(SKILLS)

function withKnownPick(pick: ProficiencyPick, idOf: Names, warn: Warn): ProficiencyPick {
  const id = idOf(pick.id)
  if (id) return { ...pick, id }
  // As in a spreadsheet: "Survival (woodland) +1".
  const spelt = written(pick.id, idOf)
  if (spelt.id) return parse(pickSchema, { ...pickOf(spelt, warn), ...pick, id: spelt.id }, pick.id)
  warn(`“${pick.id}” is on no list of proficiencies. It is kept.`)
  return pick
}

export function withKnownIds(
  character: CharacterFile,
  table: HouseRules | undefined,
  warn: Warn,
): CharacterFile {
  const content = contentFor(character, table ?? NO_HOUSE_RULES)
  const known = <T extends { id: string }>(list: T[] | undefined, idOf: Names) =>
    list?.map((each) => ({ ...each, id: idOf(each.id) ?? each.id }))
  const common = {
    race: namesIn(content, 'race')(character.race) ?? character.race,
    classes: known(character.classes, namesIn(content, 'class')),
    conditions: known(character.conditions, namesIn(content, 'condition')),
    features: known(character.features, namesIn(content, 'feature')),
  }
  // eslint-disable-next-line no-restricted-syntax -- These are the fields of the format that only one game has.
  if (character.system === 'd20')
    return withFields(character, {
      ...common,
      skills: known(character.skills, skillId),
      feats: known(character.feats, namesIn(content, 'feat')),
    })
  return withFields(character, {
    ...common,
    proficiencies: character.proficiencies?.map((pick) =>
      withKnownPick(pick, namesIn(content, 'proficiency'), warn),
    ),
    weaponProficiencies: known(character.weaponProficiencies, weaponId),
  })
}
