import { SOURCE } from '../../../core/explained'
import { from, type Content, type Layer } from '../../../model/definitions/content'
import { targetsIn } from '../../../model/targets'
import type { D20Content } from '../../d20/content'
import { classesOver } from './classes'
import { EQUIPMENT } from './equipment'
import { featFeatures, FEATS } from './feats'
import { CHANNELER_FEATURES } from './features/channeler'
import { DEFENDER_FEATURES } from './features/defender'
import { FIGHTER_AND_LEGATE_FEATURES } from './features/fighter-and-legate'
import { RACIAL_FEATURES } from './features/of-races'
import { WILDLANDER_FEATURES } from './features/wildlander'
import { PATH_SPELL_NAMES, pathFeatures } from './paths'
import { pathOptions } from './paths/options'
import { RACES } from './races'
import { CHANNELED, spellsOver, TRADITIONS } from './spells'

const own = <D>(definitions: D[]) => from(SOURCE.fanGenerators, definitions)

function featuresOver(game: Content) {
  const spells = spellsOver(game, PATH_SPELL_NAMES)
  const spellsOf = (level: number) =>
    spells.flatMap(({ name, levels }) => (levels[CHANNELED] === level ? name : [])).sort()
  const cantrips = spells.flatMap(({ id, name }) =>
    TRADITIONS.some(({ list }) => game.spell.get(id)?.levels[list] === 0) ? name : [],
  )
  // From a path and a class, its levels do not add up.
  const { combines, ...wildEmpathy } = game.feature.get('wild-empathy')!
  return [
    ...game.feature.values(),
    wildEmpathy,
    ...own([
      ...RACIAL_FEATURES,
      ...CHANNELER_FEATURES,
      ...DEFENDER_FEATURES,
      ...WILDLANDER_FEATURES,
      ...FIGHTER_AND_LEGATE_FEATURES,
      ...featFeatures(cantrips.sort()),
      ...pathFeatures(spells),
      ...pathOptions(spellsOf),
    ]),
  ]
}

export const LAYER: Layer = {
  lists: {
    race: () => own(RACES),
    class: (game) => classesOver(game as D20Content),
    // Spell Mastery is for wizards, and there are none.
    feat: (game) => [...game.feat.values(), ...own(FEATS)].filter(({ id }) => id !== 'spell-mastery'),
    feature: featuresOver,
    spell: (game) => spellsOver(game, PATH_SPELL_NAMES),
    item: (game) => [...game.item.values(), ...own(EQUIPMENT)],
  },
  targets: targetsIn(
    'MIDNIGHT',
    {
      'spell-energy': 'spell energy',
      'spells-known': 'channeled spells known',
      'picks.innate-magic': 'spells of Innate Magic',
      literacy: 'languages read and written',
      'death-threshold': 'damage survived past −10 hit points',
    },
    { situational: false },
  ),
}
