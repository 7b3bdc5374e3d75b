input: |
  t=1..10
  repeat t
    n=1..20
    a[n]=1..n
