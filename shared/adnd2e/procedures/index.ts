import type { Procedure } from '../../core/procedure'
import { plainCheck } from './plain-check'

export const ADND2E_PROCEDURES: Procedure[] = [plainCheck]
