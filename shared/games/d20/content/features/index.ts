import { FEAT_FEATURES } from './of-feats'
import { RACIAL_FEATURES } from './of-races'
import { SKILLED_FEATURES } from './skilled'
import { WARRIOR_FEATURES } from './warriors'
import { WILD_FEATURES } from './wild'
import { WORSHIP_FEATURES } from './worship'

export const FEATURES = [
  ...RACIAL_FEATURES,
  ...WARRIOR_FEATURES,
  ...WILD_FEATURES,
  ...WORSHIP_FEATURES,
  ...SKILLED_FEATURES,
  ...FEAT_FEATURES,
]
