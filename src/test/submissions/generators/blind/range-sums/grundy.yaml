input: |
  n=1..40 q=1..40
  a[n]=1..1000
  repeat q
    either
      kind=1 at=1..n x=1..1000
      kind=2 l=1..n r=l..n
