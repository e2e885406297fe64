# Each misconception is the rewrites that a student who holds it would make. The first that turns the line
# before into the wrong line is named, in the words of stepmark/wording/*/misconceptions.yaml.
# m, n and p match numbers, x a letter, and other letters anything; see stepmark/maths/rewrite_rules.py.

inequality_not_reversed:
  - n*a < b → a < b/n if negative n
  - a/n < b → a < b*n if negative n
  - n*a + c < b → a < (b - c)/n if negative n
inequality_reversed: [a < b → a > b]
minus_before_bracket: [n*(a + b) → n*a - n*b if negative n]
partial_distribution: [k*(a + b) → k*a + b, (a + b)*k → k*a + b, k*(a + b) → a + k*b]
square_of_sum: [(a + b)^n → a^n + b^n, (a - b)^n → a^n - b^n]
middle_term_not_doubled: [(a + b)^2 → a^2 + a*b + b^2]
cross_terms_missing: [(a + b)*(c + d) → a*c + b*d]
sign_on_moving_term: [a + b = c → b = c + a, a + b = c + d → b + c = d + a]
one_side_only: [a + b = c → b = c, n*a = b → a = b, a/n = b → a = b]
wrong_inverse: [n*a = b → a = b - n, n*a = b → a = b*n, a/n = b → a = b/n]
divided_upside_down: [n*a = m → a = n/m]
sign_lost_dividing: [n*a = b → -a = b/n if negative n]
not_every_term:
  - n*a + b = c → a + b = c/n
  - a/k + b = c → a + b = k*c
  - a/k + b = c → a + k*b = c
one_square_root: [a^2 = b → a = sqrt(b), a^2 = b → a = -sqrt(b)]
one_case_of_modulus: ['|a| = b → a = b', '|a| = b → a = -b']
divided_by_unknown: [x*a = b → a = b/x, x^n = b → x^n/x = b/x, x^n + a = b → (x^n + a)/x = b/x, k*a = k*b → a = b,
  n*x^m = b → n*x^m/x = b/x]
sign_of_roots:
  - (x + m)*(x + n) = 0 → (x - m)*(x - n) = 0
  - (x + m)*a = 0 → (x - m)*a = 0
product_not_zero: [a*b = n → (a - n)*(b - n) = 0]
squared_one_side: [sqrt(a) = b → a = b]
cancelled_terms:
  - (a + b)/(a + c) → b/c
  - (a + b)/a → b
  - (a + b)/a → 1 + b
  - (k*a + b)/k → a + b
  - (m*a + b)/n → (m/n)*a + b
added_denominators: [a/b + c/d → (a + c)/(b + d), a/b - c/d → (a - c)/(b - d)]
numerators_not_scaled: [a/b + c/d → (a + c)/(b*d), a/b - c/d → (a - c)/(b*d)]
split_denominator: [a/(b + c) → a/b + a/c]
divisor_not_inverted: [(a/b)/(c/d) → (a*c)/(b*d)]
order_of_operations: [m + n*p → (m + n)*p]
unlike_terms: [m*a + n → (m + n)*a, m*a + n*b → (m + n)*a*b]
two_minus_signs: [-(-a) → -a, m*n → -m*n if negative n]
negative_squared: [(-a)^2 → -a^2, -a^2 → a^2]
zero_exponent: [a^0 → 0]
power_as_product: [a^n → n*a]
multiplied_exponents: [a^b*a^c → a^(b*c), a^b/a^c → a^(b/c), (m*a^b)*(n*a^c) → m*n*a^(b*c)]
added_exponents: [(a^b)^c → a^(b + c), a^b + a^c → a^(b + c)]
coefficient_not_raised: [(n*a)^b → n*a^b]
negative_exponent: [a^(-b) → -a^b]
root_of_sum: [sqrt(a + b) → sqrt(a) + sqrt(b), sqrt(a - b) → sqrt(a) - sqrt(b), sqrt(a) + sqrt(b) → sqrt(a + b)]
root_of_square: [sqrt(a^2) → a]
log_of_sum:
  - ln(a + b) → ln(a) + ln(b)
  - ln(a) + ln(b) → ln(a + b)
  - ln(a) - ln(b) → ln(a - b)
  - log_c(a + b) → log_c(a) + log_c(b)
  - log_c(a) + log_c(b) → log_c(a + b)
  - log_c(a) - log_c(b) → log_c(a - b)
log_of_product:
  - ln(a*b) → ln(a)*ln(b)
  - ln(a)/ln(b) → ln(a/b)
  - ln(a) - ln(b) → ln(a)/ln(b)
  - log_c(a*b) → log_c(a)*log_c(b)
  - log_c(a)/log_c(b) → log_c(a/b)
  - log_c(a) - log_c(b) → log_c(a)/log_c(b)
sine_as_factor:
  - sin(a + b) → sin(a) + sin(b)
  - cos(a + b) → cos(a) + cos(b)
  - sin(n*a) → n*sin(a)
  - cos(n*a) → n*cos(a)
chain_rule:
  - diff(sin(u), x) → cos(u)
  - diff(cos(u), x) → -sin(u)
  - diff(tan(u), x) → sec(u)^2
  - diff(ln(u), x) → 1/u
  - diff(e^u, x) → e^u
  - diff(u^n, x) → n*u^(n - 1)
  - diff(sqrt(u), x) → 1/(2*sqrt(u))
product_rule: ['diff(u*v, x) → diff(u, x)*diff(v, x)']
quotient_rule:
  - diff(u/v, x) → diff(u, x)/diff(v, x)
  - diff(u/v, x) → -diff(u/v, x)
  - diff(u/v, x) → (diff(u, x)*v + u*diff(v, x))/v^2
power_rule_on_exponential: ['diff(a^u, x) → u*a^(u - 1)']
sign_of_sine:
  - diff(cos(u), x) → -diff(cos(u), x)
  - diff(sin(u), x) → -diff(sin(u), x)
  - int(sin(u), x) → -int(sin(u), x)
  - int(cos(u), x) → -int(cos(u), x)
differentiated_instead: ['int(u, x) → diff(u, x)']
not_divided_by_new_power: ['int(x^n, x) → x^(n + 1)', 'int(x, x) → x^2']
inner_factor:
  - int(cos(u), x) → sin(u)
  - int(sin(u), x) → -cos(u)
  - int(e^u, x) → e^u
  - int(u^n, x) → u^(n + 1)/(n + 1)
  - int(1/u, x) → ln(|u|)
sign_in_parts: ['int(x*v, x) → 2*x*int(v, x) - int(x*v, x)']
integral_of_product: ['int(u*v, x) → int(u, x)*int(v, x)']
