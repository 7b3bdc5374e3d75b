time_limit: 2
input: |
  s=text(1..10^6,ab)
  p=text(1..min(s,4*10^5),ab)
