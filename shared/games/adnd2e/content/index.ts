import { SOURCE } from '../../../core/explained'
import type { Adnd2eClass, Adnd2eRace } from '../../../model/adnd2e/definitions'
import { contentOf, from, type Content } from '../../../model/definitions/content'
import { CLASS_FEATURES } from './class-features'
import { CLASSES } from './classes'
import { CONDITIONS } from './conditions'
import { CORE_LIST } from './core-proficiencies'
import { EQUIPMENT } from './equipment'
import { MAGIC_ITEMS, POTION_FEATURES } from './magic-items'
import { RACE_FEATURES } from './race-features'
import { RACES } from './races'
import { readSpells } from './spells'
import { SUBRACES } from './subraces'
import { SURVIVAL_GEAR } from './survival-gear'
import { SURVIVAL_LIST } from './survival-proficiencies'

export type Adnd2eContent = Content<{ race: Adnd2eRace; class: Adnd2eClass }>

export const adnd2eContent = contentOf<Adnd2eContent>('adnd2e', {
  race: from(SOURCE.handbook, [...RACES, ...SUBRACES]),
  class: from(SOURCE.handbook, CLASSES),
  proficiency: [...from(SOURCE.list, SURVIVAL_LIST), ...from(SOURCE.handbook, CORE_LIST)],
  feature: [
    ...from(SOURCE.handbook, [...RACE_FEATURES, ...CLASS_FEATURES]),
    ...from(SOURCE.guide, POTION_FEATURES),
  ],
  spell: () => from(SOURCE.handbook, readSpells()),
  item: [
    ...from(SOURCE.handbook, EQUIPMENT),
    ...from(SOURCE.ruling, SURVIVAL_GEAR),
    ...from(SOURCE.guide, MAGIC_ITEMS),
  ],
  condition: from(SOURCE.ruling, CONDITIONS),
})
