// The heaviest sheet that play is likely to reach, made by the app's own commands.
import { addItem } from '../shared/character/commands/gear'
import { putOn } from '../shared/character/commands/ongoing'
import { addSpell } from '../shared/character/commands/spells'
import { perform } from '../shared/character/perform'
import { contentFor, sheetOf } from '../shared/games'
import { SAMPLE_CHARACTER } from '../shared/games/adnd2e/sample'
import { levelOn } from '../shared/model/spells/caster'

const RULES = {}
let ids = 0
const after = (who, commands) =>
  commands.reduce(
    (sofar, command) => perform(command, sofar, { rules: RULES, newId: () => `uid-${++ids}` }).character,
    who,
  )

/** So many, from all along the list. */
const spread = (all, count) =>
  Array.from({ length: count }, (_, n) => all[Math.floor((n * all.length) / count)])

/** A 2e mage of level 20 with every slot filled, 50 items and 10 spells in effect. */
export function caster() {
  const bare = {
    ...SAMPLE_CHARACTER,
    id: 'caster',
    name: 'Alda the Archmage',
    classes: [{ id: 'mage', level: 20 }],
    abilities: { ...SAMPLE_CHARACTER.abilities, reason: 18, knowledge: 18 },
    proficiencies: [...SAMPLE_CHARACTER.proficiencies, { id: 'tracking' }],
    weaponProficiencies: [{ id: 'dagger' }],
    gear: [],
    // So that the wounds of the bench never knock it out.
    hitPoints: { temporary: 5000 },
  }
  const content = contentFor(bare, RULES)
  const spells = [...content.spell.values()]
  const [{ list, levels }] = sheetOf(bare, RULES).spellcasting
  const withBonuses = spells.filter(({ bonuses }) => bonuses?.length)
  return after(bare, [
    ...spread([...content.item.keys()], 50).map((id) => addItem(id)),
    ...levels.flatMap(({ level, room }) =>
      spread(
        spells.filter((spell) => levelOn(spell, list) === level),
        room,
      ).map((spell) => addSpell('mage', level, spell)),
    ),
    ...spread(withBonuses, 10).map(({ id }) => putOn('spell', id)),
  ])
}
