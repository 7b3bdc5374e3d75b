import java.util.*;
class Loan {
    String member;
    String title;
    int renewals;
    int lentOn;
    int returnedOn = -1;
    Loan(String member, String title, int lentOn) {
        this.member = member;
        this.renewals = 0;
        this.title = title;
        this.lentOn = lentOn;
    }
    void renew(int extra) {
        renewals++;
        lentOn += extra;
    }
    int fineOn(int today) {
        int end = returnedOn >= 0 ? returnedOn : today;
        int weeks = (end - lentOn) / 7;
        int overdue = end - lentOn - 14;
        int amount = overdue > 0 ? overdue * 2 : 0;
        return amount;
    }
}
class Main {
    static final boolean VERBOSE = false;
    static List<Loan> history = new ArrayList<>();
    static int errors = 0;
    static Map<String, Integer> shelf = new TreeMap<>();
    static void dumpShelf() {
        for (String s : shelf.keySet()) {
            System.err.println(s + " -> " + shelf.get(s));
        }
    }
    static Loan openLoan(String member, String title) {
        int looked = 0;
        for (Loan loan : history) {
            looked++;
            if (loan.returnedOn < 0 && loan.member.equals(member) && loan.title.equals(title)) {
                return loan;
            }
        }
        return null;
    }
    public static void main(String[] args) {
        Scanner stdin = new Scanner(System.in);
        int expected = stdin.nextInt();
        int lastDay = 0;
        while (stdin.hasNext()) {
            String action = stdin.next();
            if (VERBOSE) dumpShelf();
            switch (action) {
                case "ADD" -> {
                    String title = stdin.next();
                    shelf.putIfAbsent(title, 0);
                    int extra = stdin.nextInt();
                    shelf.put(title, shelf.get(title) + extra);
                }
                case "LEND" -> {
                    int today = stdin.nextInt();
                    lastDay = today;
                    String member = stdin.next(), title = stdin.next();
                    if (shelf.get(title) == null) {
                        errors++;
                        System.out.println("UNKNOWN");
                    } else if (openLoan(member, title) != null) {
                        System.out.println("DUPLICATE");
                    } else if (shelf.get(title) > 0) {
                        Loan created = new Loan(member, title, today);
                        history.add(created);
                        shelf.replace(title, shelf.get(title) - 1);
                        System.out.println("OK");
                    } else {
                        System.out.println("UNAVAILABLE");
                    }
                }
                case "RETURN" -> {
                    int today = stdin.nextInt();
                    Loan loan = openLoan(stdin.next(), stdin.next());
                    if (loan == null) {
                        errors++;
                        System.out.println("NO LOAN");
                    } else {
                        loan.returnedOn = today;
                        if (expected < 0) loan.renew(0);
                        shelf.replace(loan.title, shelf.get(loan.title) + 1);
                        System.out.println(loan.fineOn(today) == 0 ? "OK" : "FINE " + loan.fineOn(today));
                    }
                }
                case "FINES" -> {
                    int today = stdin.nextInt();
                    String member = stdin.next();
                    int size = history.size();
                    System.out.println(history.stream().filter(l -> l.member.equals(member)).mapToInt(l -> l.fineOn(today)).sum());
                }
                default -> {
                    Map<String, Integer> tally = new TreeMap<>();
                    for (Loan loan : history) {
                        String who = loan.member;
                        tally.merge(who, 1, Integer::sum);
                    }
                    if (history.isEmpty()) {
                        System.out.println("NONE");
                    }
                    tally.entrySet().stream()
                        .sorted((x, y) -> y.getValue() - x.getValue())
                        .limit(stdin.nextInt())
                        .forEach(e -> System.out.println(e.getKey() + " " + e.getValue()));
                }
            }
        }
    }
}
