// Work that the database once held and has lost. It is noted among the settings until the user has answered it.
import { put, remove, type Change } from './tables'

export const LOSS_ID = 'loss'

/** An erased database lacks whole records. One that was rolled back has them all, as they were at `count`. */
export type Loss = { kind: 'erased' } | { kind: 'rolled-back'; count: number }

export const noteLoss = (value: Loss): Change => put('settings', { id: LOSS_ID, value })
export const forgetLoss = (): Change => remove('settings', LOSS_ID)
