input: |
  n=1..40
  p[n]=1..n distinct
