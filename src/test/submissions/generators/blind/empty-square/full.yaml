time_limit: 2
input: |
  h=1..1000 w=1..1000
  repeat h
    row=text(w,.#)
