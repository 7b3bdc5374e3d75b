import java.util.*;

class Book {
    private int available;

    public void addCopies(int amount) { available += amount; }
    public void takeCopy() { available--; }
    public boolean isAvailable() { return available > 0; }
}

class Member {
    private final String name;
    private int totalLoans;
    private int charged;
    private final Map<Book, Integer> dueDates = new HashMap<>();

    public Member(String name) { this.name = name; }
    public String getName() { return name; }
    public int getTotalLoans() { return totalLoans; }
    public boolean holds(Book book) { return dueDates.containsKey(book); }

    public void borrow(Book book, int day) {
        book.takeCopy();
        dueDates.put(book, day + Main.LOAN_DAYS);
        totalLoans++;
    }

    public int giveBack(Book book, int day) {
        int fee = Math.max(0, day - dueDates.remove(book)) * Main.DAILY_FEE;
        charged += fee;
        book.addCopies(1);
        return fee;
    }

    public int balance(int day) {
        int balance = charged;
        for (int dueDate : dueDates.values()) {
            if (day > dueDate) {
                balance += (day - dueDate) * Main.DAILY_FEE;
            }
        }
        return balance;
    }
}

class Main {
    static final int LOAN_DAYS = 14;
    static final int DAILY_FEE = 2;

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        Map<String, Book> catalogue = new HashMap<>();
        Map<String, Member> members = new HashMap<>();
        int commandCount = Integer.parseInt(scanner.nextLine().trim());
        for (int i = 0; i < commandCount; i++) {
            String[] tokens = scanner.nextLine().trim().split("\\s+");
            if (tokens[0].equals("ADD")) {
                catalogue.computeIfAbsent(tokens[1], t -> new Book()).addCopies(Integer.parseInt(tokens[2]));
            } else if (tokens[0].equals("TOP")) {
                List<Member> ranking = new ArrayList<>(members.values());
                ranking.removeIf(m -> m.getTotalLoans() == 0);
                ranking.sort(Comparator.comparing(Member::getTotalLoans).reversed().thenComparing(Member::getName));
                int limit = Math.min(Integer.parseInt(tokens[1]), ranking.size());
                if (limit == 0) {
                    System.out.println("NONE");
                }
                for (Member m : ranking.subList(0, limit)) {
                    System.out.println(m.getName() + " " + m.getTotalLoans());
                }
            } else {
                int day = Integer.parseInt(tokens[1]);
                Member member = members.computeIfAbsent(tokens[2], Member::new);
                if (tokens[0].equals("FINES")) {
                    System.out.println(member.balance(day));
                } else if (tokens[0].equals("LEND")) {
                    System.out.println(handleLend(member, catalogue.get(tokens[3]), day));
                } else {
                    System.out.println(handleReturn(member, catalogue.get(tokens[3]), day));
                }
            }
        }
    }

    private static String handleLend(Member member, Book book, int day) {
        if (book == null) {
            return "UNKNOWN";
        }
        if (member.holds(book)) {
            return "DUPLICATE";
        }
        if (!book.isAvailable()) {
            return "UNAVAILABLE";
        }
        member.borrow(book, day);
        return "OK";
    }

    private static String handleReturn(Member member, Book book, int day) {
        if (book == null || !member.holds(book)) {
            return "NO LOAN";
        }
        int fee = member.giveBack(book, day);
        return fee == 0 ? "OK" : "FINE " + fee;
    }
}
