input: |
  s=text(1..100,ab)
  p=text(1..min(s,8),ab)
