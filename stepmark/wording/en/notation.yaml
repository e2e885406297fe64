stopped: 'Reading stopped at character {column}, at "{rest}". Check the signs and brackets there.'
ends_early: The line ends too early. Look for a bracket left open, or a sign with nothing after it.
too_long: The line is longer than the limit of {limit} characters.
too_deep: The line goes deeper than the limit of {limit} brackets or powers inside one another.
too_many_digits: The number at character {column} is longer than the limit of {limit} digits.
read_as: This can be read in more than one way. It was read as {reading}
question_read_as: The question can be read in two ways. Your answer was marked with it read as {reading}.
log_base: Here log was taken to have the base {base}.
imaginary_unit: Here i was taken to be the square root of -1.
