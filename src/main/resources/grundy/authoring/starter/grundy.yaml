# Change the title and the limits.
title: Sum
time_limit: 2        # seconds
memory_limit: 256    # MiB

# Say what a valid input is: one line here for each line of it.
# Grundy generates, checks and shrinks inputs by this.
input: |
  n=1..10^5
  a[n]=-10^9..10^9

# For partial marks, take the # off these lines. A group's cases lie in a folder of its name.
#groups:
#  - name: small
#    points: 40
#    where: n <= 100 and -1000 <= a <= 1000
#  - name: large
#    points: 60
#    hint: How large can the sum be?

# To rule out a class or a method, take the # off this line.
#forbid: [java.math.BigInteger, java.util.stream.LongStream.sum]
