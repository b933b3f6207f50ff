import { GAMES, SETTINGS } from '../games'
import type { Procedure } from '../model/procedure'

export const PROCEDURES: Procedure[] = [...Object.values(GAMES), ...SETTINGS].flatMap(
  ({ procedures }) => procedures,
)

export const procedureById = (id: string): Procedure | undefined => PROCEDURES.find((each) => each.id === id)
