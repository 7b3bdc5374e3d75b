input: |
  n=2..40
  repeat n distinct
    x=-10..10 y=-10..10
