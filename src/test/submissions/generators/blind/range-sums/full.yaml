time_limit: 2
input: |
  n=1..5*10^4 q=1..5*10^4
  a[n]=1..10^9
  repeat q
    either
      kind=1 at=1..n x=1..10^9
      kind=2 l=1..n r=l..n
