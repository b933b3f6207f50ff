export type ErrorCode = 'bad-input' | 'wrong-system' | 'not-proficient' | 'not-allowed'

export interface Fault {
  code: ErrorCode
  message: string
}

/** A result as plain data, since a thrown error loses its fields over IPC. */
export type Answer<T> = { ok: true; value: T } | { ok: false; error: Fault }

/** Thrown for what the user asked wrongly. Any other error is a bug. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message)
  }
}

export function refuse(code: ErrorCode, message: string): never {
  throw new Refusal(code, message)
}

export function answer<T>(work: () => T): Answer<T> {
  try {
    return { ok: true, value: work() }
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, error: { code: error.code, message: error.message } }
    throw error
  }
}
