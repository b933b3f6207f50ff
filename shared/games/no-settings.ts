import type { Setting } from '../model/setting'

export const INCLUDED: Setting[] = []
