time_limit: 2
input: |
  t=1..10^4
  repeat t
    n=1..2*10^5
    a[n]=1..n
  sum n <= 2*10^5
