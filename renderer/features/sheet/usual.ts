import type { ComputedRef, InjectionKey } from 'vue'

/** By label: what each number of the Play tab is with no condition or spell on the character. */
export const USUAL: InjectionKey<ComputedRef<Map<string, number>>> = Symbol('usual')
