- task: solve
  start: x^2=-1
  answers:
    - [valid, 1=0]
    - [invalid, x=1]

- task: solve
  start: x=1
  answers:
    - [invalid, y=1]
    - [invalid, x^2=1 or x=5]
    - [valid, (x-1)^2=0]
    - [valid, x^3=1]
    - [invalid, x>=1]
    - [invalid, x=1 or x=2]

- task: solve
  start: x=1 and y=2
  answers:
    - [valid, y=2 and x=1]
    - [invalid, x=2 and y=1]

- task: solve
  start: x+y=1
  answers:
    - [valid, y=1-x]
    - [invalid, y=x-1]
    - [invalid, x=1]

- task: solve
  start: x*y=0
  answers:
    - [valid, x=0 or y=0]
    - [invalid, x=0]
    - [invalid, x=0 and y=0]

- task: solve
  start: a*x=a*b
  answers:
    - [invalid, x=b]
    - [valid, x=b or a=0]

- task: solve
  start: x^2+y^2=0
  answers:
    - [valid, x=0 and y=0]

- task: solve
  start: x^2+y^2=-1
  answers:
    - [invalid, x^2+y^2=0]

- task: solve
  start: 1/x+1/y=1
  answers:
    - [valid, x+y=x*y]

- task: solve
  start: a/b=c/d
  answers:
    - [valid, a*d=b*c]
    - [invalid, a*c=b*d]

- task: solve
  start: x/(x-1)>2
  answers:
    - [valid, x>1 and x<2]
    - [invalid, x>2*(x-1)]

- task: solve
  start: 1/x<1
  answers:
    - [invalid, 1<x]
    - [valid, x<0 or x>1]

- task: solve
  start: sqrt(x)<2
  answers:
    - [valid, 0<=x and x<4]

- task: solve
  start: x>2
  answers:
    - [invalid, x^2>4]
    - [valid, not(x<=2)]
    - [valid, x^3>8]
    - [invalid, x>=2]

- task: solve
  start: x<y
  answers:
    - [valid, y-x>0]
    - [invalid, x^2<y^2]
    - [invalid, x<=y]

- task: solve
  start: x>1 and y>2
  answers:
    - [valid, y>2 and x>1]
    - [invalid, x>1 or y>2]
    - [invalid, x+y>3]

- task: solve
  start: 'x#1'
  answers:
    - [valid, x<1 or x>1]

- task: solve
  start: abs(x-1)+abs(x+1)=2
  answers:
    - [valid, '-1<=x and x<=1']
    - [invalid, x=1 or x=-1]

- task: solve
  start: e^x=e^(2*x)-2
  answers:
    - [valid valid, (e^x-2)*(e^x+1)=0, x=ln(2)]

- task: solve
  start: a=log(b)
  answers:
    - [valid, b=e^a]

- task: solve
  start: x^3=2
  answers:
    - [valid, x=2^(1/3)]

- task: solve
  start: x^5-x-1=0
  answers:
    - [invalid, x=1]

- task: solve
  start: x^3-3*x+1=0
  answers:
    - [valid, x=2*cos(2*pi/9) or x=2*cos(4*pi/9) or x=2*cos(8*pi/9)]

- task: solve
  start: x^2+1=0
  domain: complex
  answers:
    - [valid, x=±i]
    - [invalid, x=i]

- task: solve
  start: x^3=1
  domain: complex
  answers:
    - [valid, x=1 or x=(-1±sqrt(3)*i)/2]
    - [invalid, x=1]

- task: solve
  start: x^2+y^2=25 and x*y=12
  answers:
    - [valid valid, (x+y)^2=49 and x*y=12,
       (x=3 and y=4) or (x=4 and y=3) or (x=-3 and y=-4) or (x=-4 and y=-3)]
    - [invalid, (x=3 and y=4) or (x=4 and y=3)]

- task: solve
  start: x^2+y^2=4 and (x-1)^2+y^2=4
  answers:
    - [valid, x=1/2 and y=±sqrt(15)/2]

- task: solve
  start: x+y+z=6 and x-y=-1 and y+z=5
  answers:
    - [valid invalid, x=1 and y=2 and y+z=5, x=1 and y=2 and z=4]

- task: solve
  start: a*x^2+b*x+c=0
  assume: a != 0
  answers:
    - [valid valid, x^2+b/a*x+c/a=0, x=(-b±sqrt(b^2-4*a*c))/(2*a)]
    - [invalid, x=(b±sqrt(b^2-4*a*c))/(2*a)]

- task: solve
  start: a=b
  answers:
    - [valid valid invalid, a^2=b^2, (a-b)*(a+b)=0, a+b=0]

- task: solve
  start: (x-1)^2=(x-1)*(x+1)
  answers:
    - [valid valid, x^2-2*x+1=x^2-1, x=1]

- task: solve
  start: sin(x)=0
  answers:
    - [invalid, x=0]
    - [valid, cos(x)^2=1]

- task: solve
  start: x=pi
  answers:
    - [invalid, x=3.14]

- task: solve
  start: true
  answers:
    - [valid, x=x]

- task: solve
  start: x=sqrt(y)
  answers:
    - [valid, x^2=y]

- task: solve
  start: y=(x+1)^2
  answers:
    - [invalid, sqrt(y)=x+1]

- task: solve
  start: 2=2
  answers:
    - [invalid, 2=3]
    - [valid, 3=3]

- task: solve
  start: x^2>=0
  answers:
    - [valid, true]

- task: solve
  start: x*(x-1)=0
  assume: x > 0
  answers:
    - [valid, x-1=0]

- task: solve
  start: 3x=6
  answers:
    - [invalid, 3x/0=6/0]
    - [invalid, 3x*0=6*0]
    - [valid, 3x/x=6/x]
    - [invalid, 3x*x=6*x]
    - [valid, 3x--2=6--2]
    - [invalid, x=2.0001]
    - [valid, x=2.]
    - [invalid, 3y=6]

- task: solve
  start: 0=5x
  answers:
    - [invalid, 0/x=5x/x]

- task: solve
  start: 4/x=2
  answers:
    - [valid, 4/x*x=2*x]
    - [valid, 4=2x]

- task: solve
  start: x+3=x+3
  answers:
    - [invalid, x=3]

- task: solve
  start: x-2=3
  answers:
    - [invalid, x-2+-2=3--2]

- task: solve
  start: x+1=2
  answers:
    - [invalid, (x+1)^60000=2]
    - [invalid, (x^2+x+1)^30+x^59=7]

- task: solve
  start: (x - 4)/(x + 2) ≥ 0
  answers:
    - [invalid, x ≤ -2 or x ≥ 4]

- task: solve
  start: m(m - n) = 0
  answers:
    - [invalid valid invalid, m = 0, 3m = m, 3 = 1]

- task: solve
  start: ln(2x + 3) = ln 10
  answers:
    - [invalid, 0 = 1]
