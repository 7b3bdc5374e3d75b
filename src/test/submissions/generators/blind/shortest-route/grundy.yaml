input: |
  n=2..25 m=n-1..60
  graph n m simple connected w=1..100
