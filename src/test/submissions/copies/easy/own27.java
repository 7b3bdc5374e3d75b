import java.util.*;

class Main {
    public static void main(String[] args) {
        Scanner obj = new Scanner(System.in);
        int t = obj.nextInt();
        while (t != 0) {
            int n = obj.nextInt();
            List<Integer> list = new ArrayList<Integer>();
            for (int i = 0; i < n; i++) {
                int e = obj.nextInt();
                list.add(e);
            }
            Collections.sort(list);
            int first = list.get(0);
            int last = list.get(list.size() - 1);
            System.out.println(last - first);
            t--;
        }
    }
}
