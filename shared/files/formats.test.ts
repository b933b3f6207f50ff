import { expect, it } from 'vitest'
import { z } from 'zod'
import { backupFileSchema, characterFileSchema, houseRulesFileSchema, partyFileSchema } from './formats'

// After a change to a schema, `npx vitest run shared/files/formats -u` writes these again.
it.each([
  ['character', characterFileSchema],
  ['party', partyFileSchema],
  ['house-rules', houseRulesFileSchema],
  ['backup', backupFileSchema],
])('the published %s schema is current', async (name, schema) => {
  const published = { title: `Trailmark ${name} file`, ...z.toJSONSchema(schema, { io: 'input' }) }
  await expect(`${JSON.stringify(published, null, 2)}\n`).toMatchFileSnapshot(
    `../../schemas/${name}.schema.json`,
  )
})
