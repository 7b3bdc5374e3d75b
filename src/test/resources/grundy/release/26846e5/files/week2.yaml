title: Week 2
closes: 2099-01-15T23:59+01:00
problems:
  - nim-game
  - {problem: ./sum, points: 30}
  - {problem: ./echo, points: 20}
