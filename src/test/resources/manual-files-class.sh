# The files that docs/batch.md names. They use sum/ and submissions.zip of manual-files.sh.
cat >week2.yaml <<'YAML'
title: Week 2
seed: 4711
problems:
  - nim-game
  - {problem: misere-nim, points: 20}
  - {problem: ./sum, points: 30}
YAML
printf 'Identifier,Grade,Maximum Grade\nParticipant 11,,150\n' >grades.csv
