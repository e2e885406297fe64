kind_syntax_error: Syntax error
kind_wrong_result: Wrong result
kind_error: Error
kind_limit: Over a limit
kind_forbidden: Not allowed
kind_hidden_test: Hidden test failed
kind_hint: Hint from your teacher
kind_rule: Your teacher's rule

syntax: 'Python cannot read this: {error}.'
test: Test {number} failed.
named_test: Test {number} ({name}) failed.
runs: It runs your program with no input.
runs_with_input: It runs your program with the input {input}.
runs_call: It calls {call}.
runs_call_with_input: It calls {call} with the input {input}.
also_test: Test {numbers} failed in the same way.
also_tests: Tests {numbers} failed in the same way.

returned: That should give {expected}, but your program gives {got}.
returned_nothing: That should give {expected}, but your program gives None. Does every path end in a return?
printed_instead: Your program prints {expected}, but does not return it. Use return in place of print.
returned_object: That should give {expected}, but your program gives an object of the type {got}.
returned_too_much: That should give {expected}, but your program gives a value too large to compare.
did_not_raise: That should raise {expected}, but your program gives {got}.
output_line: Line {number} of the output should be {expected}, but it is {got}.
output_missing_line: Line {number} of the output should be {expected}, but the output ends before it.
output_extra_line: 'The output should end before its line {number}, but it goes on: {got}.'
hidden_result: Your program's result is not the expected one.

raised: Your program stops with {error}.
stopped_error: Your program stops with an error.
stopped_exit: Your program calls exit() before its work is done, or to report a failure.
stopped_crash: Your program ends abruptly, without a result.
stopped_time: Your program needs more than its {seconds} s. Look for a loop that never ends.
stopped_memory: Your program needs more than its {mb} MB of memory.
stopped_output: Your program prints more than the {kb} kB allowed. Look for a loop that never ends.
stopped_files: Your program tries to use a file, which it may not do here.
stopped_network: Your program tries to use the network, which it may not do here.
stopped_processes: Your program tries to start another process or thread, which it may not do here.
stopped_system: Your program asks the operating system for something that it may not have here.

hint: '{hint}'
capped: It costs less than usual, because no more points are left to lose.
rules_given_up: The program is too intricate to compare with your teacher's rules.
hidden_error: "Your program stopped with an error."
hidden_limit: "Your program went over the limit on time, memory or output."
hidden_forbidden: "Your program tried something that is not allowed here."
