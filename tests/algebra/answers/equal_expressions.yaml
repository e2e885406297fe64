- task: simplify
  start: exp(i*pi)
  answers:
    - [valid, '-1']

- task: simplify
  start: (1+i)^2
  answers:
    - [valid, 2*i]
    - [invalid, 2+i]

- task: simplify
  start: cos(x)+i*sin(x)
  answers:
    - [valid, e^(i*x)]

- task: simplify
  start: sqrt(-4)
  answers:
    - [valid, 2*i]

- task: simplify
  start: 1/(1-x)
  answers:
    - [invalid, 1/0]

- task: simplify
  start: (x^2)^(1/2)
  answers:
    - [valid, abs(x)]
    - [invalid, x]

- task: simplify
  start: (x^a)^b
  answers:
    - [valid, x^(a*b)]

- task: simplify
  start: sqrt(a*b)
  answers:
    - [valid, sqrt(a)*sqrt(b)]

- task: simplify
  start: sqrt((x-50)^2)
  answers:
    - [invalid, 50-x]

- task: simplify
  start: sqrt(x-300)*sqrt(x-500)
  answers:
    - [valid, sqrt((x-300)*(x-500))]
    - [invalid, sqrt((x-300)*(x-501))]

- task: simplify
  start: log(a^2*b)
  answers:
    - [valid, 2*log(a)+log(b)]
    - [invalid, 2*log(a*b)]

- task: simplify
  start: lg(1000)
  answers:
    - [valid, 3]

- task: simplify
  start: 'lg(x,3)'
  answers:
    - [valid, log(x)/log(3)]

- task: simplify
  start: 4^((-1)^n)
  answers:
    - [invalid, 4^(-n)]

- task: simplify
  start: (-1)^(2*n)
  assume: n ∈ ℤ
  answers:
    - [valid, 1]

- task: simplify
  start: 'binomial(n,2)'
  answers:
    - [valid, n*(n-1)/2]

- task: simplify
  start: 'binomial(n,k)+binomial(n,k+1)'
  answers:
    - [valid, 'binomial(n+1,k+1)']

- task: simplify
  start: n!/(k!*(n-k)!)
  answers:
    - [valid, 'binomial(n,k)']
    - [invalid, 'binomial(n+1,k)']

- task: simplify
  start: 'sum(k^3,k,1,n)'
  answers:
    - [valid, n^2*(n+1)^2/4]
    - [invalid, n^2*(n+1)/2]

- task: simplify
  start: 'sum(1/2^k,k,0,inf)'
  answers:
    - [valid, 2]

- task: simplify
  start: 'sum(k,k,1,n+1)'
  answers:
    - [valid valid, '= sum(k,k,1,n)+(n+1)', '= (n+1)*(n+2)/2']

- task: simplify
  start: 'diff(x^2*sin(x),x)'
  answers:
    - [valid, 2*x*sin(x)+x^2*cos(x)]

- task: simplify
  start: 'int(x*e^x,x)'
  answers:
    - [valid, x*e^x-e^x+c]

- task: simplify
  start: 'limit(((x+h)^2-x^2)/h,h,0)'
  answers:
    - [valid valid, '= limit(2*x+h,h,0)', '= 2*x']

- task: simplify
  start: asin(x)+acos(x)
  answers:
    - [valid, pi/2]

- task: simplify
  start: asin(sin(x))
  answers:
    - [invalid, x]

- task: simplify
  start: atan(x)+atan(1/x)
  answers:
    - [invalid, pi/2]

- task: simplify
  start: cosh(x^3)^2-sinh(x^3)^2
  answers:
    - [valid, 1]

- task: simplify
  start: 1+10^(-70)
  answers:
    - [invalid, 1]

- task: simplify
  start: pi
  answers:
    - [invalid, 3.14159265358979323846264338327950288419716939937510]
    - [invalid, 22/7]

- task: simplify
  start: e^(-200*x^2)+1
  answers:
    - [invalid, 1]

- task: simplify
  start: sqrt(10^40+1)
  answers:
    - [invalid, 10^20]

- task: simplify
  start: (-8)^(1/3)
  answers:
    - [valid, '-2']

- task: simplify
  start: 2^(2^x)
  answers:
    - [invalid, 4^x]

- task: simplify
  start: x^(1/3)*x^(2/3)
  answers:
    - [valid, x]

- task: simplify
  start: floor(x)+1
  answers:
    - [valid, floor(x+1)]
    - [invalid, x+1]

- task: simplify
  start: 'max(x,y)'
  answers:
    - [valid, (x+y+abs(x-y))/2]

- task: simplify
  start: abs(x*y)
  answers:
    - [invalid, x*y]

- task: simplify
  start: abs(x-y)
  answers:
    - [valid, abs(y-x)]
    - [invalid, y-x]

- task: simplify
  start: sin(2*pi*x)
  answers:
    - [invalid, 0]

- task: simplify
  start: (a+b+c+d+f)^12
  answers:
    - [valid, (f+d+c+b+a)^12]

- task: simplify
  start: 3.2E-3
  answers:
    - [valid, 0.0032]

- task: simplify
  start: 1
  answers:
    - [valid, x^0]
    - [invalid, 0^x]

- task: simplify
  start: inf
  answers:
    - [valid, inf]
    - [invalid, '-inf']

- task: simplify
  start: x_1+x_2
  answers:
    - [valid, x_2+x_1]
    - [invalid, 2*x_1]

- task: simplify
  start: alpha*theta
  answers:
    - [valid, θα]

- task: simplify
  start: a*b*c
  answers:
    - [valid, abc]

- task: simplify
  start: (x-1)^20
  answers:
    - [invalid, (x-1)^20+1]

- task: simplify
  start: 2^(1/3)*4^(1/3)
  answers:
    - [valid, 2]

- task: simplify
  start: 7.5e-3
  answers:
    - [valid, 3/400]
