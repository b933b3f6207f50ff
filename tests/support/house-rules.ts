/** A custom proficiency with changes. Its id is its name in lower case. */
export const custom = (name, change = {}) => ({
  id: name.toLowerCase().replaceAll(' ', '-'),
  name,
  slots: 1,
  ability: 'reason',
  modifier: 0,
  groups: ['general'],
  description: '',
  ...change,
})

export const needing = (name, id) => custom(name, { prerequisite: { proficiency: id } })
