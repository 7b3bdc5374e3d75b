time_limit: 2
input: |
  n=2..10^5 m=1..min(10^5,n*(n-1))
  repeat m distinct
    u=1..n v=1..n
    require u != v
