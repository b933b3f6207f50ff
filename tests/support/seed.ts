import fc from 'fast-check'

// Property tests repeat exactly, so a failure in CI is a failure at home.
fc.configureGlobal({ seed: 1989, numRuns: 100 })
