import { SOURCE } from '../../../core/explained'
import type { Adnd2eClass, Adnd2eRace } from '../../../model/adnd2e/definitions'
import { contentOf, from, type Content } from '../../../model/definitions/content'
import { CLASSES } from './classes'
import { CONDITIONS } from './conditions'
import { CORE_LIST } from './core-proficiencies'
import { EQUIPMENT } from './equipment'
import { FEATURES } from './features'
import { MAGIC_ITEMS } from './magic-items'
import { RACES } from './races'
import { readSpells } from './spells'
import { SURVIVAL_LIST } from './survival-proficiencies'

export type Adnd2eContent = Content<{ race: Adnd2eRace; class: Adnd2eClass }>

export const adnd2eContent = contentOf<Adnd2eContent>('adnd2e', {
  race: from(SOURCE.handbook, RACES),
  class: from(SOURCE.handbook, CLASSES),
  proficiency: [...from(SOURCE.list, SURVIVAL_LIST), ...from(SOURCE.handbook, CORE_LIST)],
  feature: from(SOURCE.handbook, FEATURES),
  spell: () => from(SOURCE.handbook, readSpells()),
  item: [...from(SOURCE.handbook, EQUIPMENT), ...from(SOURCE.guide, MAGIC_ITEMS)],
  condition: from(SOURCE.ruling, CONDITIONS),
})
