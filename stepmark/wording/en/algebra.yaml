kind_wrong_step: Wrong step
kind_lost_solution: Lost solution
kind_extra_solution: Extra solution
kind_rounding: Rounding
kind_form: Not in simplest form
kind_missing_constant: Missing constant
kind_unfinished: Unfinished
kind_missing_working: Missing working
kind_no_progress: No progress

against_line: Compare this with line {line}.
against_question: Compare this with the question.
values_differ: That comes to {before}, but this comes to {after} instead.
values_differ_at: 'Try {at}: that gives {before}, but this gives {after} instead.'
slopes_differ: 'Differentiate both: that gives {before}, but this gives {after} instead.'
slopes_differ_at: 'Differentiate both and try {at}: that gives {before}, but this gives {after} instead.'
no_value: This line has no value. Look for a division by zero, or a root or logarithm of a negative number.
no_value_at: 'Try {at}: that gives {before}, but this line has no value there.'
sides_differ: This comes to {left} on the left, but {right} on the right.
sides_differ_at: 'Try {at}: this gives {left} on the left, but {right} on the right.'
side_slopes_differ: Differentiating both sides gives {left} on the left, but {right} on the right.
side_slopes_differ_at: 'Differentiate both sides and try {at}: this gives {left} on the left, but {right} on the right.'
lost: '{at} fits there, but it does not fit this line.'
dropped: '{at} is a solution there too, and this line has lost it.'
dropped_pair: '{at} solves the equations too, and this line has lost it.'
gained: '{at} fits this line, but it does not fit there.'
would_say: It would make this line say {left} {sign} {right}, which is false.
true_to_false: That is true, but this line is false.
false_to_true: That is false, but this line is true.
not_a_consequence: The equations so far are true for {at}, but this line is not.
not_a_solution: '{at} does not fit all of the equations.'
extra_solution: '{at} does not fit the equation you were solving. Put each answer back in, and leave out any that fail.'
outside_assumptions: '{at} is outside what the question allows, so leave it out.'

rounded_after_equals: This value is rounded, and = means exactly equal. Give the exact value, such as a fraction or a root.
exact_wanted: The rounding is right, but the question wants the exact value, such as a fraction or a root.
places_wanted: Round to the number of decimal places asked for ({digits}), and only at the very end.
figures_wanted: Round to the number of significant figures asked for ({digits}), and only at the very end.
untidy: 'Nearly there: {part} can be written more simply.'
splits: 'Nearly there: {part} can be factorised further.'
redundant: 'Nearly there: one part of {part} says nothing new, so combine them.'
no_conclusion: 'Say what {part} tells you: is there no solution, or is every number one?'
not_solved: Keep going until the unknown stands alone on one side.
value_missing: You still need to find {part}.
operator_left: There is still a derivative, integral, sum or limit to work out.
letters_left: Replace {part} by what it stands for.
arithmetic_left: You still need to work out {part}.
brackets_left: Multiply out the brackets in {part}.
not_a_product: This is still a sum. Write it as a product of factors.
cancels: The fraction {part} can still be simplified.
combines: Combine {part} into one term.
simpler: '{part} is equal to something much shorter. Keep going.'
not_proved: The steps do not yet lead all the way from one side to the other.
not_evident: Keep going until the line is plainly true, such as a square that is at least 0.
made_trivial: This slip took away the hard part of the task, so that part is still to be done.
missing_constant: 'An indefinite integral needs its constant: add + C.'
missing_working: This question asks for working. Show the steps that lead to your answer.
no_progress: No line is both correct and nearer the answer. Start from the question and change one thing at a time.
empty: The answer is empty. Write one step on each line.

abandoned: You went back and put this right, so it costs nothing.
charged_once: The same mistake is charged only once.
within_no_progress: This costs nothing more.
capped: The score does not go below 0.

undecided: The checker could not tell whether this line is right. It costs nothing, and your teacher will look at it.
gave_up: Checking this line took too much time or memory. It costs nothing, and your teacher will look at it.
ending_undecided: The checker could not tell whether the answer is complete.
too_large: 'The numbers here are too large to check: the limit for an exponent or a factorial is {limit}.'
too_much_work: Checking this would go past the limit of {limit} steps.
too_many_faults: Checking stopped at the limit of {limit} wrong or undecided lines.
undefined_letter: The checker does not know what {letter} stands for. Say so first, as in "let u = 2x".
expected_expression: An expression equal to the line before was expected here, so this line was not judged.
expected_statement: An equation or an inequality was expected here, so this line was not judged.
rejects_solution: This seems to reject a value that does fit. Your teacher will look at it.
among_words: The words here may change what the mathematics means, so this line was not judged.
after_gap: This may follow from an earlier line that could not be checked, so it was not judged.
meaningless_question: "The question itself has no meaning with these numbers, which is not your fault."
not_completed_square: "The question asks for the form a(x + p)² + q."
not_partial_fractions: "{part} can still be split into partial fractions, or joined with a like one."
not_standard_form: "Write {part} as a number from 1 to below 10, times a power of 10."
not_lowest_terms: "Write {part} as one fraction in its lowest terms."
not_rational_denominator: "The denominator {part} is not rational yet."
degrees_wanted: "The question asks for degrees."
radians_wanted: "The question asks for radians."
no_constants_fit: "No values of {letters} make the two sides equal for every value of the variable."
ratio_unread: "This ratio could not be read. Write numbers with colons between them, as in 2 : 3."
ratio_too_long: "A ratio may have up to {limit} terms."
ratio_unlike: "The two ratios need equally many terms, with units of one kind."
ratio_differs: "There, term {index} is {before} times the first. Here it is {after} times the first."
ratio_units: "Put all the terms in one unit, and then leave the unit out."
ratio_cancels: "Nearly there: every term can still be divided by {factor}."
whole_ratio_wanted: "Keep going until every term is a whole number."
unit_ratio_wanted: "The question asks for the form 1 : n."
sides_apart: "Try {at}: the two sides differ by {gap}."
sides_apart_always: "The two sides differ by {gap}."
not_a_solution_curve: "Put this into the differential equation and try {at}: its two sides differ by {gap}."
not_the_derivative: "Differentiate again and try {at}: this is out by {gap}."
not_auxiliary_root: "{at} fits this line, but it is no root of the auxiliary equation."
not_integrating_factor: Multiplying by this does not make the left side the derivative of a product, so it is not the integrating factor.
not_complementary: "Put this into the left side of the equation: it does not give 0."
not_particular: "Put this into the left side of the equation: it cannot give the right side."
function_missing: "Keep going until you have {part} with no derivative or integral left."
constants_left: "Use the initial values to find the constants."
constants_missing: "The number of independent constants should be {wanted}, and your solution has {given}."
initial_value_fails: "This does not meet {part}: it is out by {gap}."
task_completed_square: "Complete the square"
task_partial_fractions: "Split into partial fractions"
task_standard_form: "Write in standard form"
task_lowest_terms: "Write in lowest terms"
task_rational_denominator: "Rationalise the denominator"
task_ratio: "Simplify the ratio"
task_unit_ratio: "Write in the form 1 : n"
particular_missing: "This solves the equation only with 0 on its right side. Add a particular integral to get {part}."
