package grundy.problem.description;

import grundy.io.Bytes;
import java.util.List;

/** Descriptions and inputs on one line, where a semicolon ends a line. */
final class Examples {
  static final String TESTS =
      "t=1..10^4;repeat t;  n=2..2*10^5 q=1..n;  a[n]=-10^9..10^9;  tree n w=1..10^6;  repeat q;    l=1..n r=l..n;sum n <= 2*10^5";

  private Examples() {}

  static Description describe(String text) {
    return Description.parse(text.replace(';', '\n'));
  }

  static Bytes input(String text) {
    return Bytes.of(text.replace(';', '\n'));
  }

  /** Every part of the language, often at its tightest. */
  static List<String> all() {
    return List.of(
        TESTS,
        "n=1..1000;p[n]=1..n distinct;q[n]=0..n-1 distinct sorted",
        "n=2..1000;p[n-1]=1..i;c[2*n]=-5..5 sorted",
        "n=1..100;a[n]=1..10 distinct;require a != 7",
        "n=0..50;a[n]=i..i+3 sorted distinct;k=0..n",
        "n=1..300 m=1..300;require n*m <= 1000;repeat n;  row=text(m,.#)",
        "t=1..100;repeat t;  n=3..500 m=2..500;  repeat n;    a[m]=0..1;sum n*m <= 500",
        "n=1..40 m=n*(n-1)/2;graph n m simple",
        "n=1..500 m=0..900;graph n m from 0 simple connected acyclic w=-9..9;q=1..5;repeat q;  x=0..n-1",
        "n=2..500 m=1..900;graph n m acyclic;require u < v",
        "n=1..10^9 m=0..50;graph n m;require u != v",
        "n=1..99;tree n;tree n from 0 c=R|B",
        "n=1..9;repeat n*n distinct;  x=1..n y=1..n",
        "n=1..60 q=1..60;repeat q;  either;    op=add x=1..n;    op=cut|ask l=1..n r=l..n;    repeat 1;      op=set k=1..n;      b[k]=0..9",
        "repeat 1..100;  a=0..2 b=0..2;end=0 also=0",
        "repeat 1..100;  s=text(1..20,\"a-c \")",
        "n=1..14;w[n]=text(1..3,ab) distinct sorted",
        "t=1..50;repeat t;  s=text(1..1000,());sum s <= 1000",
        "x=0.00..1.00 y=x..10;require x+y > 0.5",
        "a=1..10^18 b=1..10^18;require a*b <= 10^18 and a < b",
        "a=-2^63..2^63-1;b[3]=-2^63..2^63-1 distinct",
        "a=1..10^9 b=1..10^9 c=1..10^9;require a+b+c == 1000",
        "n=1..1000 k=1..10^9;require n % 2 == 0;require k % 1000 == 0;a[n]=1..k",
        "n=1..100 k=50..n;a[n]=1..10^9;sum a <= 10^9",
        "x=-10^9..10^9 y=-10^9..10^9;require x*x+y*y <= 10^16 or x == y",
        "k=0..8;a[2^k]=1..9;n=1..20;repeat n;  row[i]=0..9",
        "n=2|4|8 rest=10-n;a[n]=1..n",
        "a=1..10^9 b=1..10^9;require a-b == 1 and a%1000 == 7",
        "n=1..30 a[n%2]=1..9 s=text(0..n,ab) k=1..99");
  }
}
