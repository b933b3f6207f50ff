// The only file that imports a setting. A build that leaves them out reads `no-settings.ts` in its place.
import type { Setting } from '../model/setting'
import { MIDNIGHT } from './midnight'

export const INCLUDED: Setting[] = [MIDNIGHT]
