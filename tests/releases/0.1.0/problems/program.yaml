type: program
title: Fahrenheit to Celsius
question: |
  Write a program that reads a temperature in degrees Fahrenheit with `input()` and prints it in degrees
  Celsius, where $C = \frac{5}{9}(F - 32)$. Print the number alone.
tolerance: 0.01
tests:
  - {stdin: "212\n", stdout: "100.0\n"}
  - {stdin: "100\n", stdout: "37.78\n"}
  - {stdin: "98.6\n", stdout: "37.0\n", name: a decimal number}
  - {stdin: "-40\n", stdout: "-40.0\n", hidden: true}
solution: |
  fahrenheit = float(input("Degrees Fahrenheit: "))
  print((fahrenheit - 32) * 5 / 9)
