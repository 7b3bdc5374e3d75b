input: |
  n=2..60
  tree n
