# The files that the manual's examples name, in the working folder. $1 is the checkout.
exec </dev/null
set -e
mkdir bin my-project class sum
ln -s "$1/grundy" grundy
ln -s "$1/grundy" bin/grundy
PATH=$PWD/bin:$PATH
cp -R "$1/examples" "$1/reference-solutions" .
nim=reference-solutions/nim-game/NimGame.java
for name in Mine.java Nim.java "Introduction to Nim Game" ./-draft.java my-project/Nim.java class/ann.java; do
  cp "$nim" "$name"
done
echo 'class FastReader {}' >FastReader.java
printf '1\n2\n3 4\n' >my.in
"$JAVA_HOME/bin/jar" cfM submissions.zip class
echo '1 2' >sum/1.in
echo 3 >sum/1.ans
program() { echo "class $1 { public static void main(String[] args) { $2 } }" >"$1.java"; }
program Sum 'var in = new java.util.Scanner(System.in); System.out.println(in.nextInt() + in.nextInt());'
program Brute 'var in = new java.util.Scanner(System.in); System.out.println(in.nextLong() + in.nextLong());'
program Gen 'System.out.println(new java.util.Random(Long.parseLong(args[0])).nextInt() + " 2000000000");'

# The files that docs/batch.md names.
cat >week2.yaml <<'YAML'
title: Week 2
seed: 4711
problems:
  - nim-game
  - {problem: misere-nim, points: 20}
  - {problem: ./sum, points: 30}
YAML
printf 'Identifier,Grade,Maximum Grade\nParticipant 11,,150\n' >grades.csv

# Three problems as grundy listen imports them, with the programs of docs/own-problems.md.
imported() {
  mkdir -p "$1/test"
  printf 'title: %s\nurl: https://example.org/%s\ntime_limit: 1\nmemory_limit: 256\n' "$2" "$1" >"$1/grundy.yaml"
  printf "$3" >"$1/test/sample-1.in"
  printf "$4" >"$1/test/sample-1.out"
}
written() {
  name=${1##*/}
  echo "import java.util.*; class $name { public static void main(String[] args) throws Exception { $2 } }" >"$1.java"
}
list='Scanner in = new Scanner(System.in); int[] a = new int[in.nextInt()]; Arrays.setAll(a, i -> in.nextInt());'

imported a-best-run 'A. Best Run' '4\n2 -5 3 4\n' '7\n'
written a-best-run/Main "$list"'int best = 0, run = 0;
  for (int x : a) best = Math.max(best, run = Math.max(run, 0) + x); System.out.println(best);'
written a-best-run/Brute "$list"'int best = a[0];
  for (int i = 0; i < a.length; i++) for (int j = i, sum = 0; j < a.length; j++) best = Math.max(best, sum += a[j]);
  System.out.println(best);'
written a-best-run/Gen 'Random random = new Random(); int n = 1 + random.nextInt(30); System.out.println(n);
  while (n-- > 0) System.out.print(random.nextInt(201) - 100 + " ");'

imported b-mean 'B. Mean' '3\n1 2 4\n' '2.333333333\n'
written b-mean/Main "$list"'System.out.println(Arrays.stream(a).average().getAsDouble());'

imported c-two-numbers 'C. Two Numbers' '4\n1 2 3 4\n' '1 4\n'
written c-two-numbers/Main "$list"'
  for (int j = 0; j < a.length; j++) for (int i = 0; i < j; i++) if (a[i] + a[j] == 5) { System.out.println(a[i] + " " + a[j]); return; }'
written c-two-numbers/Check 'Scanner out = new Scanner(new java.io.File(args[1]));
  try { System.exit(out.nextInt() + out.nextInt() == 5 ? 0 : 1); } catch (NoSuchElementException junk) { System.exit(2); }'

# The problem of docs/describing.md.
imported d-runner-up 'D. Runner-up' '4\n3 9 1 7\n' '7\n'
printf '3\n20 5 8\n' >d-runner-up/test/sample-2.in
echo 8 >d-runner-up/test/sample-2.out
written d-runner-up/Main "$list"'a = Arrays.stream(a).distinct().sorted().toArray(); System.out.println(a[Math.max(0, a.length - 2)]);'
written d-runner-up/Brute "$list"'Arrays.sort(a); System.out.println(a[a.length - 2]);'

# The rules that docs/explain.md shows.
cat >Split.java <<'JAVA'
static List<int[]> moves(int n) {
  List<int[]> moves = new ArrayList<>();
  for (int a = 1; 2 * a < n; a++) moves.add(new int[] {a, n - a});
  return moves;
}
JAVA
set +e

# keep_running OUTPUT stay|end COMMAND...
staying=
trap '[ -z "$staying" ] || { kill $staying; wait; }' EXIT
keep_running() {
  output=$1 fate=$2
  shift 2
  "$@" >"$output" 2>/dev/null &
  until [ -s "$output" ] || ! kill -0 $! 2>/dev/null; do sleep 0.1; done
  kill -0 $! && status=0 || status=2
  if [ "$fate" = stay ]; then staying="$staying $!"; else kill $! && wait $!; fi
  echo "status $status" >>"$output"
}
