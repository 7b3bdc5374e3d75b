import java.util.*;

class Main
{
    static Scanner input = new Scanner(System.in);
    static Map<String, Integer> bookCount = new HashMap<String, Integer>();
    static Map<String, Integer> borrowCount = new HashMap<String, Integer>();
    static Map<String, Integer> fineTotal = new HashMap<String, Integer>();
    static ArrayList<String[]> records = new ArrayList<String[]>(); // day, member, title

    public static void main(String[] args)
    {
        int n = input.nextInt();
        input.nextLine();
        while (n > 0)
        {
            String command = input.next();
            String[] data = input.nextLine().trim().split(" ");
            if (command.equals("ADD")) addBook(data);
            else if (command.equals("LEND")) lendBook(data);
            else if (command.equals("RETURN")) returnBook(data);
            else if (command.equals("FINES")) printFines(data);
            else printTop(data);
            n--;
        }
    }

    public static void addBook(String[] data)
    {
        int old = 0;
        if (bookCount.containsKey(data[0]))
            old = bookCount.get(data[0]);
        bookCount.put(data[0], old + Integer.valueOf(data[1]));
    }

    public static void lendBook(String[] data)
    {
        boolean already = false;
        for (String[] rec : records)
        {
            if (rec[1].equals(data[1]) && rec[2].equals(data[2]))
                already = true;
        }
        if (already)
            System.out.println("DUPLICATE");
        else if (bookCount.containsKey(data[2]) == false)
            System.out.println("UNKNOWN");
        else if (bookCount.get(data[2]) == 0)
            System.out.println("UNAVAILABLE");
        else
        {
            System.out.println("OK");
            records.add(data);
            bookCount.put(data[2], bookCount.get(data[2]) - 1);
            borrowCount.put(data[1], borrowCount.getOrDefault(data[1], 0) + 1);
        }
    }

    public static void returnBook(String[] data)
    {
        for (int i = 0; i < records.size(); i++)
        {
            String[] rec = records.get(i);
            if (rec[1].equals(data[1]) && rec[2].equals(data[2]))
            {
                int daysLate = Integer.valueOf(data[0]) - Integer.valueOf(rec[0]) - 14;
                if (daysLate > 0)
                {
                    System.out.println("FINE " + daysLate * 2);
                    fineTotal.put(data[1], fineTotal.getOrDefault(data[1], 0) + daysLate * 2);
                }
                else
                    System.out.println("OK");
                bookCount.put(data[2], bookCount.get(data[2]) + 1);
                records.remove(i);
                return;
            }
        }
        System.out.println("NO LOAN");
    }

    public static void printFines(String[] data)
    {
        int extra = 0;
        for (String[] rec : records)
        {
            int daysLate = Integer.valueOf(data[0]) - Integer.valueOf(rec[0]) - 14;
            if (rec[1].equals(data[1]) && daysLate > 0)
                extra += daysLate * 2;
        }
        System.out.println(fineTotal.getOrDefault(data[1], 0) + extra);
    }

    public static void printTop(String[] data)
    {
        TreeMap<String, Integer> temp = new TreeMap<String, Integer>(borrowCount);
        if (temp.isEmpty())
            System.out.println("NONE");
        for (int i = 0; i < Integer.valueOf(data[0]) && !temp.isEmpty(); i++)
        {
            String maxName = temp.firstKey();
            for (String name : temp.keySet())
            {
                if (temp.get(name) > temp.get(maxName))
                    maxName = name;
            }
            System.out.println(maxName + " " + temp.remove(maxName));
        }
    }
}
