input: |
  n=2..30 m=1..min(70,n*(n-1))
  repeat m distinct
    u=1..n v=1..n
    require u != v
