# Answers that are not yet marked as intended, each with the ways in which it is missed.
round-1/age-14/01-sale-price/wrong-1: [fault not blamed]
round-1/age-17/04-sailing-course/right-1: ['right, but loses marks']
round-2/first-year/08-screening-test/wrong-1: [fault not blamed]
round-3/age-17/04-sailing-course/wrong-1: [sent to review, charged twice]
round-4/age-17/02-completed-square/right-1: [sent to review]
round-15/age-14/08-test-scores/wrong-2: [fault not blamed]
round-15/age-17/04-sailing-course/wrong-2: [fault not blamed]
