kind_wrong_calculation: Wrong calculation
kind_wrong_step: Wrong step
kind_missing_base_case: No base case
kind_missing_hypothesis: No induction hypothesis
kind_missing_step: No induction step
kind_hypothesis_unused: Hypothesis not used
kind_no_contradiction: No contradiction
kind_missing_case: Missing case
kind_proof_by_example: Examples only
kind_assumes_goal: Assumes what is to be proved
kind_questioned: Questioned by the model
kind_contradicts_reference: Differs from the reference solution

comes_to: '{left} comes to {left_value}, not {right}.'
sides_differ: '{left} {sign} {right} is false: it comes to {left_value} on the left and {right_value} on the right.'
sides_differ_at: 'Try {at}: {left} gives {left_value}, but {right} gives {right_value}.'
remainders_differ: On division by {modulus}, {left} leaves {left_value}, but {right} leaves {right_value}.
does_not_follow: '{at} fits {before}, but it does not fit {after}.'
is_instead: That is {value}, not {stated}.
division: '{whole} divided by {divisor} is {quotient}, with remainder {rest}.'
not_prime: '{whole} is not prime: it is {factor} × {other}.'
too_small_for_prime: '{whole} is not prime: the smallest prime is 2.'
prime_after_all: '{whole} is prime: only 1 and {whole} divide it.'
not_a_square: '{whole} lies between {below}² and {above}², so it is not a square number.'
a_square: '{whole} is a square number: it is {root}².'
divisor_missing: '{divisor} also divides {whole}, but it is not in the list.'
list_count: The list has {value} entries, not {stated}.

missing_base_case: No base case was found. Check the statement for the first value.
missing_hypothesis: No induction hypothesis was found. Say what you assume, and for which value.
missing_step: No induction step was found. Show that the statement passes from one value to the next.
hypothesis_unused: The step does not seem to use this hypothesis. Show where it comes in.
no_contradiction: This begins a proof by contradiction, but no contradiction was found. Say which two statements clash.
missing_case: The case {case} does not seem to be covered.
proof_by_example: Only examples were found. They cannot show that the statement always holds, so argue for any value.
assumes_goal: This seems to start from {goal}, which is what you have to prove. Start from what is known, or show that each step can be reversed.

is_base_case: This is the base case.
is_hypothesis: This is the induction hypothesis.
is_step: The induction step starts here.
is_hypothesis_used: The hypothesis is used here.
is_supposition: The opposite is supposed here.
is_contradiction: The contradiction is reached here.
is_case: A case starts here.
rounded: A value here is rounded.
partly_checked: Some of this line was confirmed, and the rest could not be checked.
too_many_terms: Checking stopped at the limit of {limit} expressions in an answer.
on_purpose: A statement here is false, but it seems meant to be.
running_chain: Here = seems to mean "and then". Start a new calculation, so that both sides are equal.
other_units: The two sides here differ, but their units may account for that.
remainder: The two sides here are not equal, but this may be about remainders.
other_base: A calculation here holds only in another base.

hint_base_case: Try induction. Start by checking the statement for the first value.
hint_hypothesis: Now assume that the statement holds for some value, and write down what that says.
hint_step: Write down the statement for the next value. That is what you have to show.
hint_hypothesis_used: Look for the expression of your hypothesis inside the statement for the next value.
hint_supposition: Suppose that the statement is false, and write down what that would mean.
hint_contradiction: Work from your supposition until you reach something that cannot be true.
hint_part: Go on to part ({part}).

matches: 'Line {line} reaches this step: {formula}.'
matches_partly: 'Line {line} shows part of this step: {formula}.'
found_at: Line {line} is about this step.
similar_words: Line {line} has words in common with this step. Their meaning was not checked.
not_found: No correct line was found for this step.
another_way: The result is reached, so other working is credited in its place.
implied: A later result is reached, so other working earns some credit.
attempted: There is working that could not be matched, which earns a little credit.
in_proportion: This cannot be judged automatically, so it follows the answer as a whole.
less_for_proof_by_example: It counts for a quarter, as only examples were found.
less_for_assumes_goal: It counts for half, as the proof seems to assume its goal.

suggested: This score is a suggestion from matching formulas. Nobody has judged the reasoning yet.
scheme_scaled: The marks written in reference {number} were read as {total} in all, and scaled to {max_score}.
expected: 'Step {name} was not found in full. The reference has: {text}'
