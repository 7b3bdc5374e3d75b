input: |
  n=1..50
  repeat n
    l=0..198 r=l+1..199
