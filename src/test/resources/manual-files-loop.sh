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
  System.exit(out.nextInt() + out.nextInt() == 5 ? 0 : 1);'
