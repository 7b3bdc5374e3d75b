time_limit: 2
input: |
  n=1..10^5
  repeat n
    l=0..198 r=l+1..199
