time_limit: 2
input: |
  n=2..5*10^4 m=n-1..min(6*10^4,n*(n-1)/2)
  graph n m simple connected w=1..10^9
