import java.util.ArrayList;
import java.util.Scanner;

class Person {
	String name;
	int times = 0;
	int fine = 0;
	ArrayList<String> books = new ArrayList<String>();
	ArrayList<Integer> days = new ArrayList<Integer>();
}

class Main {
	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		ArrayList<String> bookNames = new ArrayList<String>();
		ArrayList<Integer> amount = new ArrayList<Integer>();
		ArrayList<Person> persons = new ArrayList<Person>();
		int num = s.nextInt();
		for(int x = 1; x <= num; x++) {
			String word = s.next();
			if(word.equals("ADD")) {
				String b = s.next();
				int a = s.nextInt();
				if(bookNames.contains(b)) {
					amount.set(bookNames.indexOf(b), amount.get(bookNames.indexOf(b)) + a);
				}
				else {
					bookNames.add(b);
					amount.add(a);
				}
			}
			if(word.equals("LEND")) {
				int d = s.nextInt();
				String who = s.next();
				String b = s.next();
				int index = bookNames.indexOf(b);
				Person p = search(persons, who);
				if(index < 0)
					System.out.println("UNKNOWN");
				else if(p != null && p.books.contains(b))
					System.out.println("DUPLICATE");
				else if(amount.get(index) == 0)
					System.out.println("UNAVAILABLE");
				else {
					if(p == null) {
						p = new Person();
						p.name = who;
						persons.add(p);
					}
					p.books.add(b);
					p.days.add(d);
					p.times = p.times + 1;
					amount.set(index, amount.get(index) - 1);
					System.out.println("OK");
				}
			}
			if(word.equals("RETURN")) {
				int d = s.nextInt();
				Person p = search(persons, s.next());
				String b = s.next();
				if(p != null && p.books.contains(b)) {
					int pos = p.books.indexOf(b);
					int kept = d - p.days.get(pos);
					p.books.remove(pos);
					p.days.remove(pos);
					amount.set(bookNames.indexOf(b), amount.get(bookNames.indexOf(b)) + 1);
					if(kept <= 14)
						System.out.println("OK");
					else {
						p.fine = p.fine + (kept - 14) * 2;
						System.out.println("FINE " + ((kept - 14) * 2));
					}
				}
				else
					System.out.println("NO LOAN");
			}
			if(word.equals("FINES")) {
				int d = s.nextInt();
				Person p = search(persons, s.next());
				int all = 0;
				if(p != null) {
					all = p.fine;
					for(int i = 0; i < p.days.size(); i++)
						if(d - p.days.get(i) > 14)
							all = all + (d - p.days.get(i) - 14) * 2;
				}
				System.out.println(all);
			}
			if(word.equals("TOP")) {
				int k = s.nextInt();
				//bubble sort
				for(int i = 0; i < persons.size(); i++) {
					for(int j = 0; j < persons.size() - 1 - i; j++) {
						Person p1 = persons.get(j);
						Person p2 = persons.get(j + 1);
						if(p1.times < p2.times || (p1.times == p2.times && p1.name.compareTo(p2.name) > 0)) {
							persons.set(j, p2);
							persons.set(j + 1, p1);
						}
					}
				}
				if(persons.size() == 0)
					System.out.println("NONE");
				if(k > persons.size())
					k = persons.size();
				for(int i = 0; i < k; i++)
					System.out.println(persons.get(i).name + " " + persons.get(i).times);
			}
		}
	}

	public static Person search(ArrayList<Person> persons, String who) {
		for(int i = 0; i < persons.size(); i++)
			if(persons.get(i).name.equals(who))
				return persons.get(i);
		return null;
	}
}
