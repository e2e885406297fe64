# Answers written to try one kind of fault each. They are no measure of accuracy.
age-14/01-sale-price:
  wrong:
    - "84 / 30 = 2.8 ✗\n2.8 x 100 = £280"  # A set-up that is true as arithmetic
    - "30% = 84 ✗\n10% = 28\n100% = £280"  # A share
    - "multiplier 1.3 ✗\n84 x 1.3 = £109.20"  # A number among words
age-14/03-mixing-paint:
  wrong:
    - "a) 3:7\nb) 7 - 3 = 4 ✗\n25/4 = 6.25\n6.25 x 7 = 43.75 litres"  # Two lines back
    - "a) 3:7\nb) 25/10 = 2.5\n2.5 x 3 = 7.5 litres ✗"  # The trail stops at a right value
    - "a) 3:7\nb) 18+42 = 60\n25/60 = 0.4167\n0.4167 x 18 = 7.5 litres ✗"  # Numbers of the shared question
age-14/04-cinema-tickets:
  right:
    - "2A + 3C = 36\n3A + C = 33 x3\n9A + 3C = 99\n7A = 63\nA = £9\nC = £6"  # A note is no factor
  wrong:
    - "2a+3c=36\n3a+c=33\n7a=63\na=9, c=6\nAdult £6, child £9 ✗"  # Right values under wrong names
age-14/05-lawn:
  wrong:
    - "w(w+3)=54\nw=6 or -9\nwidth = 9 m ✗"  # A root that loses its sign
age-14/06-fish-tank:
  right:
    - "a) 288 litres\nb) 288/8 36 mins"  # No equals sign
  wrong:
    - "a) 1.2 x 40 = 48 ✗\n48 x 60 = 2880\n2.88 litres\nb) 2.88/8 = 0.36 min"
    - "a) 120 x 40 x 60 = 288000 cm3\n100 cm3 = 1 litre ✗\n288000/100 = 2880 litres\nb) 360 min"  # Charged once
age-14/08-test-scores:
  right:
    - "a) 12\nb) add up = 92, 8 pupils, 11.5\nc) 108 - 92 = 16"  # Not a list of data
  wrong:
    - "a) 12\nb) total = 82 ✗\nmean = 82/8 = 10.25\nc) 108 - 82 = 26"  # A named answer only goes on
    - "a) middle is 9 and 12 ✗\n(9+12)/2 = 10.5\nb) 11.5\nc) 16"  # The 12 is not the answer
age-14/09-two-counters:
  right:
    - "RR 5/8 x 4/7 = 20/56\n2 blues 3/8 x 2/7 = 6/56\nadd them 26/56"  # Labels
  wrong:
    - "P(RR) = 5/8 x 4/7 = 20/56\nP(BB) = 3/8 x 3/7 = 9/56 ✗\nP(same) = 29/56"  # Added in the head
age-14/10-straight-line:
  wrong:
    - "a) rise = 7 ✗\nrun = 3\nm = 7/3\ny = 7/3 x - 4/3\nb) photo"  # A formula
age-17/01-surds:
  wrong:
    - "7 + √5 = (a + b√5)(3 + √5)\n3a + 5b = 7\na + 3b = 1\n4b = 4 ✗\nb = 1, a = -2\n-2 + √5"  # Coefficients
age-17/05-open-box:
  right:
    - "V = x(24-2x)(15-2x)\nV' = 12x^2 - 156x + 360 = 0\n÷12 x^2-13x+30=0\nx = 3\nV = 486 cm^3"
  wrong:
    - "V = x(24-2x)(15-2x)\n= x(360 - 78x + 2x^2) ✗\ndV/dx = 360 - 156x + 6x^2 = 0\nx = 2.56\nV = 444 cm^3"
    - "V = x(24-2x)(15-2x)\nx = 3\nlength = 24 - 3 = 21 ✗\nV = 3 x 21 x 9 = 567 cm^3"  # Against its own formula
age-17/07-braking:
  wrong:
    - "a) u = 90, v = 0, s = 70 ✗\n0 = 8100 + 140a\na = -57.9\ndeceleration 57.9 m/s^2\nb) 69500 N"
    - "a) 90 x 3.6 = 324 m/s ✗\n0 = 324^2 + 140a\ndeceleration = 750 m/s^2\nb) F = 900000 N"
    - "a) u = 25\nt = 70/25 = 2.8 ✗\na = (0-25)/2.8 = -8.93\ndeceleration = 8.93 m/s^2\nb) 10700 N"
age-17/08-seeds:
  right:
    - "a) n=12 p=0.15 q=0.85\nBpd(2,12,0.15) = 0.292\nb) 1 - 0.4435 = 0.557"  # p is no penny
  wrong:
    - "a) X ~ B(12, 0.85) ✗\nP(X=2) = 66 x 0.85^2 x 0.15^10 = 0.000000275\nb) 0.557"
age-17/09-bags-of-flour:
  wrong:
    - "a) z = (499.5 - 505)/4 = -1.375 ✗\nP(X<500) = 0.0846\nb) 169"  # Looked up in a table
    - "a) z = (500-505)/4 = -1.5 ✗\nP(X<500) = 0.0668\nb) 2000 x 0.0668 = 134"
age-17/10-vectors:
  right:
    - "a) B-A (2,3,6)\nb) AC = (1,-2,2)\ncos BAC = 8/(7x3)\n67.6°"
  wrong:
    - "a) (2,3,6)\nb) 2 + 6 + 12 = 20 ✗\n20/21 = 0.952\ncos^-1(0.952) = 17.8°"
    - "a) (2,3,6)\nb) u = (2,3,6), v = (3,2,0) ✗\nu.v = 12\ncos θ = 12/(7√13)\nθ = 61.6°"  # By a name
    - "a) (2,3,6)\nb) AB.AC = 8\ncos θ = 8/(49 x 9) ✗\nθ = 89.0°"  # The 8 is right
    - "a) (2,3,6)\nb) OB.OC = 6 + 0 + 5 = 11 ✗\ncos θ = 11/(√59 √5)\nθ = 50.2°"
first-year/04-elimination:
  right:
    - "[1 2 -1 | 2; 0 1 3 | 11; 0 0 11 | 33]\n11z=33 z=3\ny+9=11 y=2\nx+4-3=2 x=1"  # Two steps a line
first-year/05-inverse:
  wrong:
    - "a) 1(-1-0) + 2(0-1) + 0 ✗\n= -3\nb) A^-1 = -1/3 [-1 2 2; 1 -1 -1; -1 2 1]"  # Carried unnamed
    - "a) det A = 1 - 2 = -1 ✗\nb) A^-1 = -[-1 2 2; 1 -1 -1; -1 2 1]"
    - "a) 1\nb) cofactors = [-1 -1 -1; 2 -1 2; 2 -1 1] ✗\nA^-1 = [-1 2 2; -1 -1 -1; -1 2 1]"
    - "a) 1\nb) C = [-1 -1 -1; -2 -1 -2; 2 1 1] ✗\nA^-1 = [-1 -2 2; -1 -1 1; -1 -2 1]"  # No signs
    - "a) 1\nb) C11 = -1, C12 = -1 ✗\nC33 = 1\nA^-1 = [-1 2 2; -1 -1 -1; -1 2 1]"
first-year/06-eigenvectors:
  wrong:
    - "a) λ = 2, 5\nb) λ = 5 ✗\n-x + y = 0\nv = (1,1)"  # The other eigenvalue
first-year/07-triangle-in-space:
  wrong:
    - "a) x: 2 + 3 = 5\ny: 4 + 1 = 5 ✗\nz: 6 - 1 = 5\n(5,5,5)\nb) 5√3/2"  # Entry by entry
    - "a) (5,-5,5)\nb) magnitude = 5 + 5 + 5 = 15 ✗\narea = 15/2 = 7.5"
    - "a) b x a = (-5,5,-5) ✗\nb) area = 5√3/2"
first-year/08-screening-test:
  wrong:
    - "a) 0.02 x 0.95 = 0.19 ✗\n0.98 x 0.04 = 0.0392\nP(+) = 0.2292\nb) 0.19/0.2292 = 0.829"  # Used again
    - "a) 0.02 x 0.95 = 0.19 ✗\nP(+) = 0.19 + 0.0392 = 0.2292\nb) 0.95 x 0.2292 = 0.218 ✗"  # Not excused
first-year/09-pendulum:
  wrong:
    - "a) 1.99 s\nb) 0.0026/5 = 0.00052 ✗\nsqrt(0.00052) = 0.023 s\nc) 9.77 m/s^2"  # The other convention
    - "a) 1.99 s\nb) 0.025 s\nc) 4π^2 = 39.478\ng = 39.478 x 98/3.9601 = 977 m/s^2 ✗"  # Part of a product
