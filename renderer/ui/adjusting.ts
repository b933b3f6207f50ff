import type { InjectionKey } from 'vue'

/** Provided where numbers can be adjusted by hand. It opens the form for the number with this key. */
export const ADJUST: InjectionKey<(key: string, label: string) => void> = Symbol('adjust')
