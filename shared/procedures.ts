import { ADND2E_PROCEDURES } from './adnd2e/procedures'
import type { Procedure } from './core/procedure'
import { D20_PROCEDURES } from './d20/procedures'
import { keepCourse } from './party/keep-course'

export const PROCEDURES: Procedure[] = [...ADND2E_PROCEDURES, keepCourse, ...D20_PROCEDURES]

export const procedureById = (id: string): Procedure | undefined => PROCEDURES.find((each) => each.id === id)
