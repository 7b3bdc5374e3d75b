title: Best Run
input: |
  n=1..1000
  a[n]=-10^9..10^9
