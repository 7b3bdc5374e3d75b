import java.util.Scanner;

class Main {
    static String[] titles = new String[1000];
    static int[] copies = new int[1000];
    static int numBooks = 0;
    static String[] people = new String[1000];
    static int[] borrowed = new int[1000];
    static int[] money = new int[1000];
    static int numPeople = 0;
    static int[][] due = new int[1000][1000]; // 0 = not borrowed

    static int find(String[] list, int size, String word) {
        for (int i = 0; i < size; i++) {
            if (list[i].equals(word)) {
                return i;
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int n = Integer.parseInt(scan.nextLine());
        for (int c = 0; c < n; c++) {
            String[] parts = scan.nextLine().split(" ");
            if (parts[0].equals("ADD")) {
                int b = find(titles, numBooks, parts[1]);
                if (b == -1) {
                    b = numBooks;
                    titles[b] = parts[1];
                    numBooks++;
                }
                copies[b] += Integer.parseInt(parts[2]);
            } else if (parts[0].equals("TOP")) {
                int k = Integer.parseInt(parts[1]);
                boolean[] used = new boolean[numPeople];
                int printed = 0;
                while (printed < k) {
                    int best = -1;
                    for (int i = 0; i < numPeople; i++) {
                        if (!used[i] && borrowed[i] > 0) {
                            if (best == -1 || borrowed[i] > borrowed[best]) {
                                best = i;
                            } else if (borrowed[i] == borrowed[best] && people[i].compareTo(people[best]) < 0) {
                                best = i;
                            }
                        }
                    }
                    if (best == -1) break;
                    used[best] = true;
                    System.out.println(people[best] + " " + borrowed[best]);
                    printed++;
                }
                if (printed == 0) System.out.println("NONE");
            } else {
                int day = Integer.parseInt(parts[1]);
                int p = find(people, numPeople, parts[2]);
                if (p == -1) {
                    p = numPeople;
                    people[p] = parts[2];
                    numPeople++;
                }
                if (parts[0].equals("FINES")) {
                    int sum = money[p];
                    for (int i = 0; i < numBooks; i++) {
                        if (due[p][i] != 0 && day > due[p][i]) {
                            sum += 2 * (day - due[p][i]);
                        }
                    }
                    System.out.println(sum);
                } else if (parts[0].equals("LEND")) {
                    int b = find(titles, numBooks, parts[3]);
                    if (b == -1) System.out.println("UNKNOWN");
                    else if (due[p][b] != 0) System.out.println("DUPLICATE");
                    else if (copies[b] == 0) System.out.println("UNAVAILABLE");
                    else {
                        copies[b]--;
                        borrowed[p]++;
                        due[p][b] = day + 14;
                        System.out.println("OK");
                    }
                } else {
                    int b = find(titles, numBooks, parts[3]);
                    if (b == -1 || due[p][b] == 0) {
                        System.out.println("NO LOAN");
                    } else {
                        if (day > due[p][b]) {
                            money[p] += 2 * (day - due[p][b]);
                            System.out.println("FINE " + 2 * (day - due[p][b]));
                        } else {
                            System.out.println("OK");
                        }
                        due[p][b] = 0;
                        copies[b]++;
                    }
                }
            }
        }
    }
}
