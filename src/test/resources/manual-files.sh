# The files that the manual's examples name, in the working folder. $1 is the checkout.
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
