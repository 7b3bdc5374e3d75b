time_limit: 2
input: |
  n=2..10^5
  tree n
