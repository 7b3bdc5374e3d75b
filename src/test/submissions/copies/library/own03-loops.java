import java.util.Scanner;

class Main {
    static String[] titles = new String[1000];
    static int[] copies = new int[1000];
    static int numBooks = 0;
    static String[] people = new String[1000];
    static int[] borrowed = new int[1000];
    static int[] money = new int[1000];
    static int numPeople = 0;
    static int[][] due = new int[1000][1000];

    static int find(String[] list, int size, String word) {
        int i = 0;
        while (size > i) {
            if (!list[i].equals(word)) {
                i += 1;
            } else {
                return i;
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int n = Integer.parseInt(scan.nextLine());
        int c = 0;
        while (n > c) {
            String[] parts = scan.nextLine().split(" ");
            if (parts[0].equals("ADD")) {
                int b = find(titles, numBooks, parts[1]);
                if (!(b != -1)) {
                    b = numBooks;
                    titles[b] = parts[1];
                    numBooks += 1;
                }
                copies[b] = copies[b] + Integer.parseInt(parts[2]);
            } else if (!parts[0].equals("TOP")) {
                int day = Integer.parseInt(parts[1]);
                int p = find(people, numPeople, parts[2]);
                if (-1 == p) {
                    p = numPeople;
                    people[p] = parts[2];
                    numPeople += 1;
                }
                if (parts[0].equals("FINES")) {
                    int sum = money[p];
                    int i = 0;
                    while (i < numBooks) {
                        if (!(due[p][i] == 0 || day <= due[p][i])) {
                            sum = sum + 2 * (day - due[p][i]);
                        }
                        i += 1;
                    }
                    System.out.println(sum);
                } else if (!parts[0].equals("LEND")) {
                    int b = find(titles, numBooks, parts[3]);
                    if (b != -1 && due[p][b] != 0) {
                        if (day <= due[p][b]) {
                            System.out.println("OK");
                        } else {
                            money[p] = money[p] + 2 * (day - due[p][b]);
                            System.out.println("FINE " + 2 * (day - due[p][b]));
                        }
                        due[p][b] = 0;
                        copies[b] += 1;
                    } else {
                        System.out.println("NO LOAN");
                    }
                } else {
                    int b = find(titles, numBooks, parts[3]);
                    if (-1 == b) System.out.println("UNKNOWN");
                    else if (!(due[p][b] == 0)) System.out.println("DUPLICATE");
                    else if (copies[b] != 0) {
                        copies[b] -= 1;
                        borrowed[p] += 1;
                        due[p][b] = day + 14;
                        System.out.println("OK");
                    } else System.out.println("UNAVAILABLE");
                }
            } else {
                int k = Integer.parseInt(parts[1]);
                boolean[] used = new boolean[numPeople];
                int printed;
                for (printed = 0; k > printed; printed += 1) {
                    int best = -1;
                    int i = 0;
                    while (i < numPeople) {
                        if (!(used[i] || borrowed[i] <= 0)) {
                            if (best == -1 || borrowed[best] < borrowed[i]) {
                                best = i;
                            } else if (borrowed[best] == borrowed[i] && 0 > people[i].compareTo(people[best])) {
                                best = i;
                            }
                        }
                        i += 1;
                    }
                    if (-1 == best) break;
                    used[best] = true;
                    System.out.println(people[best] + " " + borrowed[best]);
                }
                if (!(printed != 0)) System.out.println("NONE");
            }
            c += 1;
        }
    }
}
