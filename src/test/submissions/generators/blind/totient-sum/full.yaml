time_limit: 2
input: |
  n=1..10^5
  a[n]=1..10^6
