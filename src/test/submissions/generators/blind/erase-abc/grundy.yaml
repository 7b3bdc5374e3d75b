input: |
  s=text(1..80,a-c)
