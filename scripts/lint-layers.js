// An ESLint rule that holds the order of a folder's parts: each imports only itself and those before it.
import { dirname, relative, resolve, sep } from 'node:path'

const ALIASES = { '@shared/': 'shared/', '@/': 'renderer/' }

function targetOf(source, from) {
  const alias = Object.keys(ALIASES).find((each) => source.startsWith(each))
  if (alias) return resolve(source.replace(alias, ALIASES[alias]))
  return source.startsWith('.') ? resolve(dirname(from), source) : null
}

export const layers = {
  meta: { schema: false },
  create(context) {
    const [{ root, order }] = context.options
    const partOf = (path) =>
      `${relative(root, path)
        .split(sep)
        .join('/')
        .replace(/\.\w+$/, '')}/`
    // The longest name wins, so that a folder inside a part can have a place of its own.
    const placeOf = (path) => {
      const [part] = order
        .filter((each) => partOf(path).startsWith(`${each}/`))
        .sort((a, b) => b.length - a.length)
      return order.indexOf(part)
    }
    const own = placeOf(context.filename)

    function check({ source }) {
      const target = typeof source?.value === 'string' && targetOf(source.value, context.filename)
      if (target && placeOf(target) > own)
        context.report({
          node: source,
          message: `${order[own]} comes before ${order[placeOf(target)]}, so cannot import it.`,
        })
    }

    if (own < 0)
      return {
        Program: (node) =>
          context.report({ node, message: 'Give this folder its place in eslint.config.js.' }),
      }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    }
  },
}
