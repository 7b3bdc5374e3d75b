input: |
  h=1..20 w=1..20
  repeat h
    row=text(w,.#)
