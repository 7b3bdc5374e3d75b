problem_format_version: 2025-09
type: interactive
name: Play Nim
limits:
  time_limit: 2
