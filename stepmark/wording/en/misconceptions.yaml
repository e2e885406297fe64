inequality_not_reversed: 'Multiplying or dividing by a negative number turns an inequality round: 1 < 2, but -1 > -2.'
inequality_reversed: Check which way the inequality points. It turns round only when you swap the sides, or multiply or divide by a negative number.
minus_before_bracket: 'A minus before a bracket changes the sign of every term in it: -(a - b) = -a + b.'
partial_distribution: 'Multiply every term in the bracket: 5(a + 4) = 5a + 20.'
square_of_sum: 'A bracket cannot be raised to a power term by term: (a + b)² = a² + 2ab + b².'
middle_term_not_doubled: 'The middle term comes twice: (a + b)² = a² + 2ab + b².'
cross_terms_missing: 'Multiply each term of one bracket by each term of the other: two terms times two make four products.'
sign_on_moving_term: 'A term changes its sign when it moves to the other side: a + 4 = 9 gives a = 9 - 4.'
one_side_only: Whatever you do to one side, do to the other side too.
wrong_inverse: Undo multiplying by dividing, and dividing by multiplying.
divided_upside_down: 'Divide by the number in front of the unknown: 4a = 3 gives a = 3/4.'
sign_lost_dividing: 'Keep the minus when you divide by a negative number: -2a = 6 gives a = -3.'
not_every_term: When you multiply or divide an equation, do it to every term on both sides.
one_square_root: 'Two numbers have the same square: a² = 25 gives a = 5 or a = -5.'
one_case_of_modulus: 'An absolute value has two cases: what is inside may be positive or negative.'
divided_by_unknown: Dividing by something that can be 0 loses a solution. Bring everything to one side and factorise instead.
sign_of_roots: 'A factor is 0 at the opposite number: a + 4 = 0 gives a = -4.'
product_not_zero: You can take the factors one at a time only when their product is 0.
squared_one_side: To remove a square root, square both sides.
cancelled_terms: Only a factor of the whole top and the whole bottom cancels, never one term of a sum.
added_denominators: 'To add or subtract fractions, give them the same denominator first: 1/2 + 1/3 = 3/6 + 2/6.'
numerators_not_scaled: When you multiply a denominator, multiply its numerator by the same.
split_denominator: 'A fraction cannot be split at a sum in its denominator: 1/(1 + 1) is not 1/1 + 1/1.'
divisor_not_inverted: To divide by a fraction, turn it upside down and multiply.
unlike_terms: 'Only like terms can be added: 2a + 3a = 5a, but 2a + 3 stays as it is.'
order_of_operations: 'Multiply before you add or subtract: 2 + 3 × 4 = 2 + 12.'
two_minus_signs: 'Check the signs: two minus signs make a plus, and one alone stays a minus.'
negative_squared: 'Watch what is squared: (-3)² = 9, but -3² = -9.'
power_as_product: 'A power multiplies a number by itself: 5³ = 5 × 5 × 5, not 5 × 3.'
multiplied_exponents: 'Add the exponents when you multiply powers, and subtract them when you divide: a² × a³ = a⁵.'
added_exponents: 'Exponents add only when powers are multiplied. A power of a power multiplies them: (a²)³ = a⁶.'
coefficient_not_raised: 'The power applies to every factor in the bracket: (3a)² = 9a².'
negative_exponent: 'A negative exponent means one over the power: 2⁻³ = 1/8.'
zero_exponent: Anything but 0 to the power 0 is 1.
root_of_sum: 'A root cannot be taken term by term: √(9 + 16) = 5, but √9 + √16 = 7.'
root_of_square: A square root is never negative, so √(a²) is the absolute value of a.
log_of_sum: 'Adding logarithms multiplies what is inside: log a + log b = log(ab). There is no rule for log(a + b).'
log_of_product: The rules are log(ab) = log a + log b and log(a/b) = log a - log b.
sine_as_factor: Sine and cosine are not factors that can be multiplied out. Use the addition or double-angle formula.
chain_rule: 'Use the chain rule: multiply by the derivative of the inside.'
product_rule: 'A product needs the product rule: (uv)'' = u''v + uv''.'
quotient_rule: 'Check the quotient rule: (u/v)'' = (u''v - uv'')/v².'
power_rule_on_exponential: The power rule needs a constant exponent. The derivative of aˣ is aˣ ln a.
sign_of_sine: 'Check the sign: the derivative of sin is cos, and the derivative of cos is -sin.'
differentiated_instead: This is the derivative. The integral is what you would differentiate to get the function.
not_divided_by_new_power: Raise the power by 1, and then divide by the new power.
inner_factor: 'Allow for the derivative of the inside: the integral of cos 5x is (sin 5x)/5.'
sign_in_parts: 'Check the sign in integration by parts: ∫ u dv = uv - ∫ v du.'
integral_of_product: A product cannot be integrated factor by factor. Try parts, or a substitution.
