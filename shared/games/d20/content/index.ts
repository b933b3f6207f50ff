import { SOURCE } from '../../../core/explained'
import type { D20Class, D20Race } from '../../../model/d20/definitions'
import { contentOf, from, type Content } from '../../../model/definitions/content'
import { withCasting } from './casting'
import { CLASSES } from './classes'
import { CONDITIONS } from './conditions'
import { DOMAIN_FEATURES } from './domains'
import { EQUIPMENT } from './equipment'
import { FEATS } from './feats'
import { FEATURES } from './features'
import { MAGIC_ITEMS } from './magic-items'
import { RACES } from './races'
import { SCHOOL_FEATURES } from './schools'
import { SPELLS } from './spells'

export type D20Content = Content<{ race: D20Race; class: D20Class }>

export const d20Content = contentOf<D20Content>('d20', {
  race: from(SOURCE.srd, RACES),
  class: from(SOURCE.srd, CLASSES.map(withCasting)),
  feat: from(SOURCE.srd, FEATS),
  feature: from(SOURCE.srd, [...FEATURES, ...DOMAIN_FEATURES, ...SCHOOL_FEATURES]),
  spell: from(SOURCE.srd, SPELLS),
  item: from(SOURCE.srd, [...EQUIPMENT, ...MAGIC_ITEMS]),
  condition: from(SOURCE.srd, CONDITIONS),
})
