# Answers that are not yet marked as intended, each with the ways in which it is missed.
age-14/age-14/01-sale-price/wrong-1: [fault not blamed]
age-17/age-17/02-completed-square/right-1: [sent to review]
age-17/age-17/04-sailing-course/right-1: ['right, but loses marks']
age-17/age-17/04-sailing-course/wrong-1: [sent to review, charged twice]
first-year/first-year/08-screening-test/wrong-3: [fault not blamed]
measured/age-14/08-test-scores/wrong-2: [fault not blamed]
measured/age-17/04-sailing-course/wrong-2: [fault not blamed]
