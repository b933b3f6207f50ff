import type { InjectionKey } from 'vue'
import type { Explained } from '@shared/core/explained'

/** Provided where numbers can be adjusted by hand. It opens the form for this one. */
export const ADJUST: InjectionKey<(number: Explained, label: string) => void> = Symbol('adjust')
