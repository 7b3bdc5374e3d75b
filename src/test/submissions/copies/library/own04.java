import java.util.*;

class Loan {
    String member;
    String title;
    int lentOn;
    int returnedOn = -1;

    Loan(String member, String title, int lentOn) {
        this.member = member;
        this.title = title;
        this.lentOn = lentOn;
    }

    int fineOn(int today) {
        int end = returnedOn >= 0 ? returnedOn : today;
        int overdue = end - lentOn - 14;
        return overdue > 0 ? overdue * 2 : 0;
    }
}

class Main {
    static List<Loan> history = new ArrayList<>();
    static Map<String, Integer> shelf = new TreeMap<>();

    static Loan openLoan(String member, String title) {
        for (Loan loan : history) {
            if (loan.returnedOn < 0 && loan.member.equals(member) && loan.title.equals(title)) {
                return loan;
            }
        }
        return null;
    }

    public static void main(String[] args) {
        Scanner stdin = new Scanner(System.in);
        stdin.nextInt();
        while (stdin.hasNext()) {
            String action = stdin.next();
            switch (action) {
                case "ADD" -> {
                    String title = stdin.next();
                    shelf.putIfAbsent(title, 0);
                    shelf.put(title, shelf.get(title) + stdin.nextInt());
                }
                case "LEND" -> {
                    int today = stdin.nextInt();
                    String member = stdin.next(), title = stdin.next();
                    if (shelf.get(title) == null) {
                        System.out.println("UNKNOWN");
                    } else if (openLoan(member, title) != null) {
                        System.out.println("DUPLICATE");
                    } else if (shelf.get(title) > 0) {
                        history.add(new Loan(member, title, today));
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
                        System.out.println("NO LOAN");
                    } else {
                        loan.returnedOn = today;
                        shelf.replace(loan.title, shelf.get(loan.title) + 1);
                        System.out.println(loan.fineOn(today) == 0 ? "OK" : "FINE " + loan.fineOn(today));
                    }
                }
                case "FINES" -> {
                    int today = stdin.nextInt();
                    String member = stdin.next();
                    System.out.println(history.stream().filter(l -> l.member.equals(member)).mapToInt(l -> l.fineOn(today)).sum());
                }
                default -> {
                    Map<String, Integer> tally = new TreeMap<>();
                    for (Loan loan : history) {
                        tally.merge(loan.member, 1, Integer::sum);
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
