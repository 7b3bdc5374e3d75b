public class Gen {
    public static void main(String[] args) {
        int n = 1 + (int) (Math.random() * 80);
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < n; i++) sb.append((char) ('a' + (int) (Math.random() * 3)));
        System.out.println(sb);
    }
}
