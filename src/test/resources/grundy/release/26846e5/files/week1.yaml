title: Week 1
seed: 4711
closes: 2027-01-02T09:04Z
problems:
  - {problem: ./sum, points: 10}
