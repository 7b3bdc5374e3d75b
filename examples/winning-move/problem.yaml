problem_format_version: 2025-09
name: A Winning Move
limits:
  time_limit: 2
  memory: 256
