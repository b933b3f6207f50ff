import { refuse } from '../core/answer'
import { LIMITS } from '../limits'
import { placed, type Contents, type Incoming } from './incoming'

async function contentsOf(bytes: Uint8Array): Promise<Contents> {
  if (bytes.length > LIMITS.fileBytes) refuse('bad-input', 'It is too large.')
  const { readTrailmark } = await import('./importers/trailmark')
  let data: unknown
  try {
    data = JSON.parse(new TextDecoder().decode(bytes))
  } catch {
    refuse('bad-input', 'It is not valid JSON.')
  }
  return readTrailmark(data)
}

/** Reads any file that Trailmark opens. Throws a Refusal that names the file and the cause. */
export async function readFile(name: string, bytes: Uint8Array): Promise<Incoming> {
  try {
    return { name, ...(await contentsOf(bytes)) }
  } catch (error) {
    throw placed(name, error)
  }
}
