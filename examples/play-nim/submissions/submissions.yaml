# Where one move wins, NeverFlushes ends with that move still in its buffer.
time_limit_exceeded:
  permitted: [AC, WA, TLE]
