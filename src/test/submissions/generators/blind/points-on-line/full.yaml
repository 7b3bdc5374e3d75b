time_limit: 2
input: |
  n=2..1000
  repeat n distinct
    x=-10^9..10^9 y=-10^9..10^9
