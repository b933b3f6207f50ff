// In a hand-edited file, names may stand where ids belong. What no list knows is left as it was written.
import { BUILT_IN } from '../../games/adnd2e/proficiencies/catalogue'
import { parse } from '../../core/parse'
import { CLASSES as D20_CLASSES } from '../../games/d20/classes'
import { FEATS } from '../../games/d20/content/feats'
import { RACES as D20_RACES } from '../../games/d20/races'
import { SKILLS } from '../../games/d20/skills/list'
import { pickSchema, type Definitions, type ProficiencyPick } from '../../model/house-rules'
import type { CharacterFile } from '../formats'
import { classId, namesOf, proficiencyId, raceId, weaponId, type Names } from './names'
import { pickOf, written, type Warn } from './picks'

const withIds = <T extends { id: string }>(list: T[], idOf: Names): T[] =>
  list.map((each) => ({ ...each, id: idOf(each.id) ?? each.id }))

const d20 = {
  race: namesOf(D20_RACES),
  class: namesOf(D20_CLASSES),
  skill: namesOf(SKILLS),
  feat: namesOf(FEATS),
}

function withD20Ids(character: CharacterFile & { system: 'd20' }): CharacterFile {
  const { race, classes, skills, feats } = character
  return {
    ...character,
    race: d20.race(race) ?? race,
    classes: withIds(classes, d20.class),
    ...(skills && { skills: withIds(skills, d20.skill) }),
    ...(feats && { feats: withIds(feats, d20.feat) }),
  }
}

/** The table's own proficiencies are found once for the whole file, the character's for each. */
export function idMender(table: Definitions = {}) {
  const tableId = namesOf(table.proficiencies ?? [])
  return function withKnownIds(character: CharacterFile, warn: Warn): CharacterFile {
    if (character.system === 'd20') return withD20Ids(character)
    const { race, classes, proficiencies, weaponProficiencies, definitions } = character
    const ownId = namesOf(definitions?.proficiencies ?? [])
    const idOf: Names = (name) =>
      BUILT_IN.has(name) ? name : (ownId(name) ?? tableId(name) ?? proficiencyId(name))
    const withKnownId = (pick: ProficiencyPick): ProficiencyPick => {
      const id = idOf(pick.id)
      if (id) return { ...pick, id }
      // As in a spreadsheet: "Survival (woodland) +1".
      const spelt = written(pick.id, idOf)
      if (spelt.id) return parse(pickSchema, { ...pickOf(spelt, warn), ...pick, id: spelt.id }, pick.id)
      warn(`“${pick.id}” is on no list of proficiencies. It is kept.`)
      return pick
    }
    return {
      ...character,
      race: raceId(race) ?? race,
      classes: withIds(classes, classId),
      ...(proficiencies && { proficiencies: proficiencies.map(withKnownId) }),
      ...(weaponProficiencies && { weaponProficiencies: withIds(weaponProficiencies, weaponId) }),
    }
  }
}
